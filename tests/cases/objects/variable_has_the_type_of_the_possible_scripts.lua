Script("Imp", function() Var.size = 5 end)
Script("Box", function() Var.size = Vector2(1, 2) end)
On.Ready().Do(
  Prefab.Instantiate("Imp").Into(Var.imp), Prefab.Instantiate("Box").Into(GVar.box),
  Debug.Log(Var.imp.Var.size, GVar.box.Var.size)
)
--> 5(1, 2)
