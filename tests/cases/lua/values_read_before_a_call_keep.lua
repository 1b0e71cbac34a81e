Var.n = 1
On.Ready().Do(Debug.Log(Var.n, Call(function(self) self.Var.n = 5; return 0 end).Returns("number"), Var.n))
--> 105
