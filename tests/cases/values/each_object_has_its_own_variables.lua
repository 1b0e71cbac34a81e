Script("Cell", function()
  Var["hp"] = 100
  On.Update().Do(Var.hp.Subtract(Object.Self().Id() - 1), GVar.total.Add(Var["hp"]))
end)
On.Ready().Do(For(10).Do(Prefab.Instantiate("Cell")))
When.Quit().Do(Debug.Log(GVar.total))
--> 945
