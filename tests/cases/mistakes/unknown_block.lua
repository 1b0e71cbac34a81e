--! exit 1
--! stderr main.lua:3: error: Transform has no .Mvoe; did you mean 'Move'?
On.Update().Do(Transform.Mvoe(Vector2.up))
