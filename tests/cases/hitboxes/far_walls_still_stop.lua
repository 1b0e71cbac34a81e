-- So far out, a step of a hair's breadth into the wall is lost in rounding.
Script("Wall", function() Hitbox.Box(2, 10) end)
Hitbox.Box(2, 2)
Var.velocity = Vector2(6e11, 0)
On.Ready().Do(Prefab.Instantiate("Wall").At(Vector2(2 ^ 32, 0)))
On.Update().Do(
  Debug.Log(Physics.Raycast(Vector2.zero, Vector2.right, 1e10).Distance()),
  Transform.Slide(Var.velocity, "Wall"),
  Debug.Log(Transform.Position(), " ", Var.velocity))
--> 4294967295
--> (4294967294, 0) (0, 0)
