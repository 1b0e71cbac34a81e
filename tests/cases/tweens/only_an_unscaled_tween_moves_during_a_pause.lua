--! ticks 2
On.Ready().Do(Time.Pause(), Tween(Var.game, 4, 4 / 60))
On.Ready().Do(Tween(Var.real, 4, 4 / 60).Unscaled())
When.Quit().Do(Debug.Log(Var.game, " ", Var.real))
--> 0 2
