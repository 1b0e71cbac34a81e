--! ticks 30
--! at 1 key Space down
Var.charge = 1
On.After(0.2).Do(Var.charge.Set(0.1))
On.Input("Jump").HeldFor(Var.charge).Do(Debug.Log(Time.Tick()))
--> 13
