On.Ready().Do(
  Var.n.Set(Var.n + 1), Var.v.Set(Var.v + Vector2.up), Var.on.Set(Not(Var.on)), Var.k.Multiply(2), Var.p.x.Set(3),
  Var.w.Set(Var.w * 0.5 + Vector2.right), Debug.Log(Var.n, Var.v, Var.on, Var.k, Var.p, Var.w)
)
--> 1(0, 1)true0(3, 0)(1, 0)
