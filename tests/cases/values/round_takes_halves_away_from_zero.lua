Var.x = 2.5
On.Ready().Do(
  Debug.Log(Math.Round(Var.x), " ", Math.Round(-Var.x), " ", Math.Round(Var.x - 2.75), " ", Math.Round(Var.x / 20, 2)),
  Debug.Log(Math.Round(Vector2(Var.x, -0.26), 1), Math.Round(Vector3(0.5, 1.4, -Var.x)), Math.Round(Var.x * 100, -2))
)
--> 3 -3 0 0.13
--> (2.5, -0.3)(1, 1, -3)300
