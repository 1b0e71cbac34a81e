Game { space = "3d" }
On.Ready().Do(
  Transform.SetScale(Vector2(2, 3)), Debug.Log(Transform.Scale()),
  Tween(Transform.Scale(), Vector2(4, 5), 0), Debug.Log(Transform.Scale())
)
--> (2, 1, 3)
--> (4, 1, 5)
