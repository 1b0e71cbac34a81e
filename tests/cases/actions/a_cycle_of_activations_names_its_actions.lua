--! exit 1
--! stderr error: more than 32 requests in a row, for 'Pong', 'Ping'
Action("Ping").Start(Var.n.Increment(), Action.Activate("Pong"))
Action("Pong").Start(Var.n.Increment(), Action.Activate("Ping"))
Action.Group("Both", { "Ping", "Pong" })
Action.Rule("Both").Cancels("Both")
On.Ready().Do(Action.Activate("Ping"), Debug.Log(Var.n))
--> 33
