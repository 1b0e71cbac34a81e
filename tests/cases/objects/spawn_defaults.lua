Script("Foe", function()
  On.Ready().Do(Debug.Log(Transform.Position(), Transform.Forward(), Transform.Scale(), Object.Player()))
end)
On.Ready().Do(
  Transform.MoveBy(Vector2.up), Transform.RotateBy(90), Prefab.Instantiate("Foe"),
  Object.SetPlayer(3), Prefab.Instantiate("Foe").Facing(Vector2.zero)
)
--> (0, 0)(1, 0)(1, 1)1
--> (0, 0)(1, 0)(1, 1)3
