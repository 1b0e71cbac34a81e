Var.n, Var.on = 10, false
On.Ready().Do(
  Var.n.Add(5), Var.n.Subtract(3), Var.n.Multiply(2), Var.n.Divide(8), Debug.Log(Var.n),
  Var.n.Increment(), Var.n.Decrement(), Var.n.Decrement(), Var.on.Toggle(), Debug.Log(Var.n, Var.on)
)
--> 3
--> 2true
