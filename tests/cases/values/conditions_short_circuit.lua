Var.yes, Var.list = true, List("number", 1)
local beyond = Var.list.At(5) -- It would warn.
On.Ready().Do(Debug.Log(Or(Var.yes, beyond.Is(0)), And(Not(Var.yes), beyond.Is(0)), IfElse(Var.yes, 1, beyond)))
--> truefalse1
