--! ticks 3
Script("Cell", function() Var.n = 0; On.Update().Do(If(Var.n.AtMost(Time.Tick() * 99)).Then(Object.Destroy())) end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }.Into(Var.last)))
On.LateUpdate().Do(Debug.Log(Var.last.Var.n, " ", Object.First("Cell").Var.n))
--> 300 100
--> 300 199
--> 300 298
