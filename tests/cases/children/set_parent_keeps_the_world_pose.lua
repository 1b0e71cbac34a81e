--! ticks 3
Script("Crate", function()
  On.After(1 / 60).Do(Transform.SetParent(Object.First("Main")))
  On.After(2 / 60).Do(Transform.SetParent(Object.None))
  On.LateUpdate().Do(Debug.Log(Transform.Position(), " ", Transform.Rotation(), " ", Object.Parent()))
end)
On.Ready().Do(Transform.SetScale(2), Prefab.Instantiate("Crate").At(Vector2(3, 0)))
On.Update().Do(Transform.RotateBy(90))
--> (3, 0) 0 Main
--> (0, 3) 90 none
--> (0, 3) 90 none
