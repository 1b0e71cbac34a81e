Game { space = "3d" }
Var.v = Vector3(2, 3, 6)
On.Ready().Do(
  Debug.Log(Math.Round(Var.v.Normalized() * 7, 9), Vector3.zero.Normalized(), Var.v.Dot(Vector3(1, 10, 100))),
  Debug.Log(Var.v.DistanceTo(Var.v * 3), Math.Round(Var.v.Rotated(90), 9), Vector3(Var.v.z, 1, Var.v.x))
)
--> (2, 3, 6)(0, 0, 0)632
--> 14(6, 3, -2)(6, 1, 2)
