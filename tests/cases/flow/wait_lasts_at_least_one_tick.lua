--! ticks 4
On.Ready().Do(Wait(0), Debug.Log(Time.Tick()), Wait(-5), Debug.Log(Time.Tick()), Wait(1e-9), Debug.Log(Time.Tick()))
--> 1
--> 2
--> 3
