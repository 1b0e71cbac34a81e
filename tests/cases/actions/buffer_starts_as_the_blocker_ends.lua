--! ticks 20
Action("A").Duration(3 / 60).Start(Debug.Log(Time.Tick()))
On.Ready().Do(Action.Activate("A"), Action.Activate("A").Buffer(1))
--> 0
--> 3
