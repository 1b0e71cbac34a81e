--! resume 0
Game { space = "3d" }
Script("Moon")
local function show(o) return Debug.Log(Math.Round(o.Position(), 9), Math.Round(o.Forward(), 9), o.Scale()) end
On.Ready().Do(
  Transform.SetPosition(Vector3(10, 0, 0)), Transform.SetRotation(90), Transform.SetScale(2),
  Prefab.Instantiate("Moon").ChildOf(Object.Self()).At(Vector3(0, 1, 3)).Into(Var.a), show(Var.a),
  Prefab.Instantiate("Moon").At(Vector3(10, 0, 4)).Into(Var.b), Var.b.Do(Transform.SetParent(Object.First("Main"))),
  Wait(0), show(Var.b), Transform.RotateBy(90), show(Var.a), show(Var.b)
)
--> (16, 2, 0)(1, 0, 0)(2, 2, 2)
--> (10, 0, 4)(0, 0, 1)(1, 1, 1)
--> (10, 2, -6)(0, 0, -1)(2, 2, 2)
--> (14, 0, 0)(1, 0, 0)(1, 1, 1)
