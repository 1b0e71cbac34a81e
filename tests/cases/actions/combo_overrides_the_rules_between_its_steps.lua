Action("One").Canceled(Debug.Log("one cut"))
Action("Two").Start(Debug.Log("two"))
Action.Rule("One").Blocks("Two")
Action.Combo("C", { "One", "Two" }).Window(0, 1)
On.Ready().Do(Action.Activate("C"), Debug.Log(Action.CanActivate("Two"), " ", Action.CanActivate("C")),
  Action.Activate("C"))
--> false true
--> one cut
--> two
