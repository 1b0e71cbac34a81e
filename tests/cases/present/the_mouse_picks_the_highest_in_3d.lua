--! at 1 mouse move 720 240
Game { space = "3d" }
Script("Tower", function() Hitbox.Box(1, 10) end)
Script("Ball", function() Hitbox.Circle(1) end)
On.Ready().Do(Prefab.Instantiate("Tower").At(Vector3(2, 0, 3)),
  Prefab.Instantiate("Ball").At(Vector3(2, 3, 3)),
  Prefab.Instantiate("Ball").At(Vector3(2.9, 9, 3.9)))
On.Update().Do(Debug.Log(Mouse.WorldPosition(), " ", Mouse.Pick(), " ", Mouse.Pick("Ball").Id()))
--> (2, 0, 3) Tower 3
