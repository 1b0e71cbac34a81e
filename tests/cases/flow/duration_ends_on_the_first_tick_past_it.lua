--! ticks 9
On.Ready().Do(Wait(2.001 / 60), Debug.Log(Time.Tick()), Wait(2.0000001 / 60), Debug.Log(Time.Tick()))
--> 3
--> 5
