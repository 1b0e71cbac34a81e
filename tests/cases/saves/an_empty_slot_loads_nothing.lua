--! ticks 2
--! stderr main.lua:3: warning: the slot 'none' holds no save
On.Ready().Do(Save.Load("none"))
On.Update().Do(Debug.Log(Time.Tick()))
--> 1
--> 2
