--! ticks 12
Action("One").Duration(10 / 60).Start(Debug.Log("one ", Time.Tick()))
Action("Two").Start(Debug.Log("never"))
Action.Combo("C", { "One", "Two" }).Window(1 / 60, 2 / 60)
On.Ready().Do(Action.Activate("C"), Wait(5 / 60), Debug.Log(Action.CanActivate("C")), Action.Activate("C").Buffer(1))
--> one 0
--> false
--> one 10
