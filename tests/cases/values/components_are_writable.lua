Var.v, GVar.w = Vector2(1, 2), Vector3(1, 2, 3)
On.Ready().Do(
  Var.v.Set(Vector2(Var.v.y, Var.v.x)), Var.v.y.Multiply(-5), GVar.w.z.Increment(), Object.Self().Var.v.x.Add(5),
  Debug.Log(Var.v, GVar.w)
)
--> (7, -5)(1, 2, 4)
