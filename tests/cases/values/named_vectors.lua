On.Ready().Do(
  Debug.Log(Vector2.zero, Vector2.up, Vector2.down, Vector2.left, Vector2.right),
  Debug.Log(Vector3.zero, Vector3.up, Vector3.down, Vector3.left, Vector3.right, Vector3.forward)
)
--> (0, 0)(0, 1)(0, -1)(-1, 0)(1, 0)
--> (0, 0, 0)(0, 1, 0)(0, -1, 0)(-1, 0, 0)(1, 0, 0)(0, 0, 1)
