Var.n = 2
On.Ready().Do(For(Var.n).Do(Var.n.Add(5), Debug.Log(Loop.Index())))
--> 1
--> 2
