Action("Dodge").Start(Debug.Log("dodge"))
Action("Slam")
Action.Rule("Dodge").Cancels("Slam")
Action.Rule("Slam").Blocks("Dodge")
On.Ready().Do(Action.Activate("Slam"), Debug.Log(Action.CanActivate("Dodge")), Action.Activate("Dodge"))
--> false
