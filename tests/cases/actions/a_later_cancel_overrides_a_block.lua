Action("Dodge").Start(Debug.Log("dodge"))
Action("Slam").Canceled(Debug.Log("cut"))
Action.Group("Attacks", { "Slam" })
Action.Rule("Attacks").Blocks("Dodge")
Action.Rule("Dodge").Cancels("Slam")
On.Ready().Do(Action.Activate("Slam"), Action.Activate("Dodge"))
--> cut
--> dodge
