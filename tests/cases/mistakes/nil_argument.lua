--! exit 1
--! stderr main.lua:4: error: 'speed' of Transform.Move must be a number, not nil
local data = { speed = 1 }
On.Update().Do(Transform.Move(Vector2.up, data.sped))
