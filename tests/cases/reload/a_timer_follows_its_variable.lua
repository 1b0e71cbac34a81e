--! ticks 12
--! at 8 reload edited.lua
Var.long, GVar.period, Var.raised = 10, 10, 0.05
On.After(Var.long).Do(Debug.Log("overdue"))
On.Every(GVar.period / 2).Do(Debug.Log("every ", Time.Tick()))
On.After(Var.raised).Do(Debug.Log("once"), Var.raised.Set(0.15))
--> once
--> every 9
--> every 12
--! file edited.lua
Var.long, GVar.period, Var.raised = 0.05, 0.1, 0.05
On.After(Var.long).Do(Debug.Log("overdue"))
On.Every(GVar.period / 2).Do(Debug.Log("every ", Time.Tick()))
On.After(Var.raised).Do(Debug.Log("twice"))
