On.Ready().Do(Transform.SetScale(2), Debug.Log(Transform.Scale()), Transform.SetScale(Vector2(-1, 3)),
  Debug.Log(Transform.Scale()))
--> (2, 2)
--> (-1, 3)
