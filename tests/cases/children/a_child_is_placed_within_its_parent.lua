Script("Moon", function()
  On.Ready().Do(Debug.Log(Transform.Position(), " ", Transform.Forward(), " ", Transform.Scale(), " ", Object.Parent()))
end)
On.Ready().Do(Transform.SetPosition(Vector2(10, 0)), Transform.SetRotation(90), Transform.SetScale(2),
  Prefab.Instantiate("Moon").ChildOf(Object.Self()).At(Vector2(3, 0)),
  Prefab.Instantiate("Moon").ChildOf(Object.Self()).Facing(Vector2.left),
  Prefab.Instantiate("Moon").ChildOf(Object.None).At(Vector2(3, 0)))
--> (10, 6) (0, 1) (2, 2) Main
--> (10, 0) (-1, 0) (2, 2) Main
--> (3, 0) (1, 0) (1, 1) none
