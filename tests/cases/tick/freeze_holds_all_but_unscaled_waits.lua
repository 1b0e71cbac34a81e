--! ticks 8
Game { rate = 10 }
On.Ready().Do(Time.Freeze(0.4), Time.Freeze(0.1), Wait(0.1), Debug.Log("scaled ", Time.Tick()))
On.Ready().Do(Wait(0.2).Unscaled(), Debug.Log("unscaled ", Time.Tick()))
--> unscaled 2
--> scaled 5
