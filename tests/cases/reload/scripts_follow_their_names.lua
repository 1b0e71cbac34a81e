--! ticks 2
--! at 2 reload edited.lua
--! stderr note: the script 'Gone' is gone, and its 3 objects are dropped
Script("A", function() Var.n = 0 end)
Script("Gone")
Script("B", function() Var.n = 0 end)
GVar.gone, GVar.b = Object.None, Object.None
On.Ready().Do(
  For(3).Do(Prefab.Instantiate("A").With { n = Loop.Index() }, Prefab.Instantiate("Gone").Into(GVar.gone)),
  Prefab.Instantiate("B").With { n = 9 }.At(Vector2(1, 2)).Into(GVar.b))
--> noneB9(1, 2)8
--> a1
--> a2
--> a3
--! file edited.lua
Script("New")
Script("B", function() Var.n = 0 end)
Script("A", function()
  Capacity(1)
  Var.n = 0
  On.Ready().Do(Debug.Log("ready"))
  On.Update().Do(Debug.Log("a", Var.n))
end)
GVar.gone, GVar.b = Object.None, Object.None
On.Update().Do(Prefab.Instantiate("New"), Debug.Log(GVar.gone, GVar.b, GVar.b.Var.n, GVar.b.Position(), GVar.b.Id()))
