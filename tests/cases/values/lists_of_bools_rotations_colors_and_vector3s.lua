--! resume 0
Game { space = "3d" }
Var.flags, Var.turns = List("bool", 2, { false }), List("rotation", 2, { 90 })
Var.tints, Var.spots = List("color", 2, { "#f00" }), List("vector3", 2, { Vector3.up })
On.Ready().Do(
  Var.flags.Append(true), Var.turns.InsertAt(1, Rotation(90, 0, 0)), Var.tints.Append("#00f"),
  Var.spots.SetAt(1, Vector3(1, 2, 3))
)
On.Update().Do(
  Debug.Log(Var.flags.IndexOf(true), Var.tints.IndexOf("#00f"), Var.tints.At(1), Var.spots.At(1).z),
  ForEach(Var.turns).Do(Debug.Log(Math.Round(Vector3.forward.Rotated(Loop.Item()), 9)))
)
--> 22(1, 0, 0, 1)3
--> (0, -1, 0)
--> (1, 0, 0)
