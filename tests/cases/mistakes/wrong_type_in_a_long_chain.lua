--! exit 1
--! stderr main.lua:6: error: 'position' of .At must be a vector2, not a number
Script("Shot", function() end)
On.Ready().Do(Prefab.Instantiate("Shot")
  .Facing(Vector2.up)
  .At(5)
  .ForPlayer(1))
