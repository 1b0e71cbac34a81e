Action("One").Start(Debug.Log("one"))
Action("Two").Start(Debug.Log("two"))
Action("Dodge")
Action.Rule("Dodge").Cancels("C")
Action.Combo("C", { "One", "Two" }).Window(0, 1)
On.Ready().Do(Action.Activate("C"), Action.Activate("Dodge"), Action.Activate("C"), Action.Activate("C"))
--> one
--> one
--> two
