--! ticks 3
--! at 2 reload edited.lua
--! stderr note: Var.old of 'Main' is gone
Var.speed, Var.old = 5, 1
On.Ready().Do(Save.Write(1))
--> 6
--> loaded 5
--> 5
--! file edited.lua
Var.speed = 6
On.Update().Do(Debug.Log(Var.speed), If(Time.Tick().Is(2)).Then(Save.Load(1)))
When.Loaded().Do(Debug.Log("loaded ", Var.speed))
