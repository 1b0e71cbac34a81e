Var.zero = 0
On.Ready().Do(
  Debug.Log(1 / 3, " ", 1e15, " ", 12345678901234, " ", 1e-5, " ", 2.0),
  Debug.LogInfo(-Var.zero, " ", -(Var.zero / 0), " ", -1 / Var.zero, " ", -Vector2(Var.zero, 1)),
  Debug.Log("100%s", "%d")
)
--> 0.33333333333333 1e+15 12345678901234 1e-05 2
--> 0 nan -inf (0, -1)
--> 100%s%d
