Var.a = 30
On.Ready().Do(
  Debug.Log(Math.Sin(Var.a), " ", Math.Cos(Var.a * 2), " ", Math.Sin(Var.a * 6), " ", Math.Cos(Var.a * 3)),
  Debug.Log(Math.Atan2(Var.a, 30), " ", Math.Atan2(Var.a, 0), " ", Math.Atan2(0, -Var.a))
)
--> 0.5 0.5 0 0
--> 45 90 180
