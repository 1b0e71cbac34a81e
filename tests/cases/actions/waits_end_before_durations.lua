--! ticks 2
Action("A").Duration(2 / 60).Start(Wait(2 / 60), Debug.Log("woke")).End(Debug.Log("end"))
On.Ready().Do(Action.Activate("A"))
--> woke
--> end
