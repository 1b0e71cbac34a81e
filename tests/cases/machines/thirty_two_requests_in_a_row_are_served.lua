local m = StateMachine("M")
m.State("A").Enter(Var.n.Increment(), If(Var.n.AtMost(32)).Then(m.Switch("A")))
When.Quit().Do(Debug.Log(Var.n))
--> 33
