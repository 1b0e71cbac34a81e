--! exit 1
--! stderr main.lua:6: error: Prefab.Instantiate has no .Facng; did you mean 'Facing'?
Script("Shot", function() end)
On.Ready().Do(Prefab.Instantiate("Shot")
  .At(Vector2.up)
  .Facng(Vector2.up)
  .Into(Var.shot))
