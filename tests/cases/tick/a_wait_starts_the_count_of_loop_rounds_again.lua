--! ticks 2
On.Ready().Do(For(2).Do(For(6000000).Do(Var.n.Increment()), Wait(0)), Debug.Log(Var.n))
--> 12000000
