GVar.list = List("number", 8)
Script("Cell", function()
  Var.n = 0
  On.Update().Do(If((Var.n % 200).Is(0)).Then(GVar.list.Append(Var.n), GVar.list.Append(-Var.n)))
end)
On.Ready().Do(For(600).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }))
When.Quit().Do(Debug.Log(GVar.list))
--> [200, -200, 400, -400, 600, -600]
