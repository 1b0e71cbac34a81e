Script("Cell", function()
  Var.n, Var.list = 0, List("number", 4, { 1000 })
  On.Ready().Do(For(Var.n % 3).Do(Var.list.Append(Var.n)))
  On.Update().Do(ForEach(Var.list).Do(GVar.sum.Add(Loop.Item())))
end)
On.Ready().Do(For(30).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }))
When.Quit().Do(Debug.Log(GVar.sum))
--> 30455
