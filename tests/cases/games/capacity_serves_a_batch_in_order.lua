--! stderr Capacity(5)
Script("Shot", function() Capacity(5); Var.from = 0; On.Ready().Do(GVar.sum.Add(Var.from)) end)
Script("Gun", function() Var.n = 0; On.Update().Do(Prefab.Instantiate("Shot").With { from = Var.n }) end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Gun").With { n = Loop.Index() }))
When.Quit().Do(Debug.Log(GVar.sum))
--> 15
