On.Ready().Do(
  Transform.RotateBy(90), Debug.Log(Transform.Forward()),
  Transform.Face(Vector2(-2, 0)), Transform.Face(Vector2.zero), Debug.Log(Transform.Rotation())
)
--> (0, 1)
--> 180
