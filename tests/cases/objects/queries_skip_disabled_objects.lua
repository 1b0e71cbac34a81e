Script("Dot", function() Var.n = 0 end)
local report = Debug.Log(Object.Count("Dot"), Object.First("Dot").Var.n, Object.Nearest("Dot").Var.n)
On.Ready().Do(For(3).Do(Prefab.Instantiate("Dot").At(Vector2(Loop.Index(), 0)).With { n = Loop.Index() }))
On.Update().Do(Var.dot.Set(Object.First("Dot")), Object.Disable(Var.dot), report, Object.Enable(Var.dot), report)
--> 222
--> 311
