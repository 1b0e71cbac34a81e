On.Ready().Do(Prefab.Instantiate("Late").With { hp = GVar.start }, Debug.Log(Object.Count("Slow")))
Script("Late", function()
  On.Ready().Do(Debug.Log(Var.hp))
  Var.hp = 1
  Tag("Slow")
end)
GVar.start = 4
--> 1
--> 4
