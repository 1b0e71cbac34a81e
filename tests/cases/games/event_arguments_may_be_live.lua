--! ticks 9
Game { rate = 10 }
Var.period = 0.1
On.Every(Var.period).Do(Debug.Log(Time.Tick()), Var.period.Add(0.2))
--> 1
--> 4
--> 9
