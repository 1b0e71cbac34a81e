Var.n = 0
On.Ready().Do(Var.n.Increment(), Debug.Log("quiet"))
--> quiet
