Var.n, Var.v = 6, Vector2(2, 4)
On.Ready().Do(
  Debug.Log(Var.n.Add(1).Multiply(2), " ", Var.n.Subtract(1), " ", Var.n.Divide(4), " ", Var.v.Divide(2)),
  Debug.Log(Var.n, Var.v)
)
--> 14 5 1.5 (1, 2)
--> 6(2, 4)
