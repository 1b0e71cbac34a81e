Action("A").Start(Debug.Log("start")).Canceled(Debug.Log("canceled"))
Action.Rule("A").Cancels("A")
On.Ready().Do(Action.Activate("A"), Action.Activate("A"))
--> start
--> canceled
--> start
