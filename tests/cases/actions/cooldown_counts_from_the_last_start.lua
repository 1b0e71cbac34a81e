--! ticks 7
Action("A").Duration(1 / 60).Cooldown(3 / 60).Start(Debug.Log("start ", Time.Tick()))
On.Update().Do(Action.Activate("A"))
--> start 1
--> start 4
--> start 7
