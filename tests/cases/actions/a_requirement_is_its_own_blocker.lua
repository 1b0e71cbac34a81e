Var.ready = false
Action("A").Requires(Var.ready).Start(Debug.Log("start"))
On.ActionRefused("A").Do(Debug.Log("refused by ", Action.Blocker()), Var.ready.Set(true), Action.Activate("A"))
On.Ready().Do(Action.Activate("A"), Debug.Log("after"))
--> refused by A
--> start
--> after
