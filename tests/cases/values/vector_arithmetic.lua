Var.v = Vector2(2, 4)
On.Ready().Do(Debug.Log(Var.v + Vector2.up, Var.v - Vector2.up, 2 * Var.v, Var.v / 2, -Var.v, Var.v * Var.v))
--> (2, 5)(2, 3)(4, 8)(1, 2)(-2, -4)(4, 16)
