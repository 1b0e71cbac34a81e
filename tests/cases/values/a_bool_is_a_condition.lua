Var.yes, Var.no = true, false
On.Ready().Do(
  If(Var.yes).Then(Debug.Log(And(Var.yes, Var.yes, Var.no), Or(Var.no, Var.no, Var.yes), Not(Var.no))),
  Debug.Log(And { Var.yes, { Var.yes } }, IfElse(Var.no, "a", "b"))
)
--> falsetruetrue
--> trueb
