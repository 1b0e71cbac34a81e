--! ticks 40
--! at 10 reload edited.lua
On.Ready().Do(Local.x.Set(Time.Tick() + 4), For(2).Do(Wait(0.25), Debug.Log("old ", Loop.Index(), Local.x)))
--> new 14
--> new 24
--> 21
--! file edited.lua
Var.other = 1
On.Update().Do(Wait(100))
On.Ready().Do(Local.x.Set(Time.Tick() + 9), For(7).Do(Wait(0.1), Debug.Log("new ", Loop.Index(), Local.x)))
On.After(0.34).Do(Debug.Log(Time.Tick()))
