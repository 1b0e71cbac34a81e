for _, name in ipairs { "A", "B", "C", "D" } do
  Action(name).Start(Debug.Log("+", name)).Canceled(Debug.Log("x", name)).Finally(Debug.Log("-", name))
end
Action.Group("Outer", { "C", "Inner" })
Action.Group("Inner", { "A" })
Action.Rule("D").Cancels("Outer")
On.Ready().Do(Action.Activate("C"), Action.Activate("B"), Action.Activate("A"), Action.Activate("D"),
  Debug.Log(Action.IsActive("Outer")))
--> +C
--> +B
--> +A
--> xA
--> -A
--> xC
--> -C
--> +D
--> false
