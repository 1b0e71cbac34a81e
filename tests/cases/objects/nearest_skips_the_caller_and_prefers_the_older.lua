Script("Dot", function() Var.n = 0; On.Update().Do(Debug.Log(Var.n, Object.Nearest("Dot").Var.n)) end)
On.Ready().Do(For(3).Do(Prefab.Instantiate("Dot").At(Vector2(-Loop.Index(), 0)).With { n = Loop.Index() }))
--> 12
--> 21
--> 32
