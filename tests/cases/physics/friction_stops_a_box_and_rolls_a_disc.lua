--! ticks 180
-- The friction is sqrt(0.8 * 0.2) = 0.4. A box slides v^2 / (2 * 0.4 * g) = 4.5, less half a tick's travel, and a
-- disc rolls on at two thirds of its speed.
Game { gravity = Vector2(0, -10) }
Hitbox.Box(200, 1).At(Vector2(0, -0.5))
Body { type = "static", friction = 0.8 }
Script("Box", function()
  Hitbox.Box(2, 1)
  Body { friction = 0.2 }
  On.After(0.5).Do(Physics.SetVelocity(6, 0))
  When.Quit().Do(Debug.Log(Math.Round(Transform.Position().x, 2), " ", Math.Round(Physics.Velocity(), 6)))
end)
Script("Disc", function()
  Hitbox.Circle(0.5)
  Body { friction = 0.2 }
  On.After(0.5).Do(Physics.SetVelocity(6, 0))
  When.Quit().Do(Debug.Log(Math.Round(Physics.Velocity(), 3), " ", Math.Round(Physics.Spin() * math.pi / 180, 3)))
end)
On.Ready().Do(Prefab.Instantiate("Box").At(Vector2(0, 0.5)), Prefab.Instantiate("Disc").At(Vector2(20, 0.5)))
--> 4.45 (0, 0)
--> (4, 0) -8
