Game { space = "3d" }
On.Ready().Do(Transform.MoveBy(Vector2(1, 2)), Debug.Log(Transform.Position(), Vector3.up + Vector2(3, 4)))
--> (1, 0, 2)(3, 1, 4)
