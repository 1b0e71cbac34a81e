Var.v = Vector2(3, 4)
On.Ready().Do(
  Debug.Log(Var.v.Length(), Var.v.Normalized(), Var.v.Dot(Vector2(2, 1)), " ", Var.v.DistanceTo(Vector2(3, 0))),
  Debug.Log(Var.v.Rotated(90), (Var.v * 0).Normalized(), Vector3(2, 3, 6).Length())
)
--> 5(0.6, 0.8)10 4
--> (-4, 3)(0, 0)7
