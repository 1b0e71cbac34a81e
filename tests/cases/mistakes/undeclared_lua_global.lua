--! exit 1
--! stderr main.lua:3: error: 'speed' is not declared
On.Update().Do(Transform.Move(Vector2.up, speed))
