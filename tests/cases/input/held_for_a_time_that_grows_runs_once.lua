--! ticks 30
--! at 1 key Space down
Var.charge = 0.1
On.Input("Jump").HeldFor(Var.charge).Do(Debug.Log(Time.Tick()), Var.charge.Add(0.1))
--> 7
