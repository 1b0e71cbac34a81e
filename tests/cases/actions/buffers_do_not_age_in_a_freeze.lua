--! ticks 20
Action("A").Duration(2 / 60).Start(Debug.Log(Time.Tick()))
On.Ready().Do(Action.Activate("A"), Action.Activate("A").Buffer(2 / 60), Time.Freeze(10 / 60))
--> 0
--> 12
