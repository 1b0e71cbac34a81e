--! ticks 240
Script("Floor", function()
  Hitbox.Box(9, 1)
  Body { type = "static" }
  On.After(1).Do(Transform.MoveBy(Vector2(0, -1)))
end)
Script("Ball", function()
  Hitbox.Circle(0.5)
  Body {}
  On.Every(1).Do(Debug.Log(Math.Round(Transform.Position(), 1)))
  On.After(2).Do(Transform.SetScale(3))
  On.After(3).Do(Transform.SetPosition(Vector2(2, 2)))
end)
On.Ready().Do(Prefab.Instantiate("Floor"), Prefab.Instantiate("Ball").At(Vector2(0, 2)))
--> (0, 1)
--> (0, 0)
--> (0, 1)
--> (2, 1)
