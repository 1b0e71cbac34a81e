local m = StateMachine("M")
m.State("Idle")
m.State("Busy").Enter(Debug.Log("busy"), Action.Deactivate("A"))
Action("A").Start(m.Switch("Busy"), Action.Activate("B"), Debug.Log("A")).End(Debug.Log("A ends"))
Action("B").Start(Debug.Log("B"))
On.Update().Do(Action.Activate("A"))
--> A
--> busy
--> B
--> A ends
