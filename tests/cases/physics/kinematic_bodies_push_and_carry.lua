--! ticks 120
Script("Paddle", function()
  Hitbox.Box(1, 4)
  Body { type = "kinematic" }
  On.Update().Do(Transform.Move(Vector2.right, 2))
end)
Script("Puck", function()
  Hitbox.Circle(0.5)
  Body { gravityScale = 0 }
  When.Quit().Do(Debug.Log(Math.Round(Physics.Velocity(), 6), Math.Round(Transform.Position(), 1)))
end)
Script("Lift", function()
  Hitbox.Box(6, 1)
  Body { type = "kinematic" }
  On.Ready().Do(Physics.SetVelocity(0, 1))
  On.LateUpdate().Do(Transform.Move(Vector2.right, 1))
  When.Quit().Do(Debug.Log(Math.Round(Transform.Position(), 6)))
end)
Script("Rider", function()
  Hitbox.Box(1, 1)
  Body {}
  When.Quit().Do(Debug.Log(Math.Round(Physics.Velocity(), 3)))
end)
for name, at in pairs { Paddle = Vector2(0, 0), Puck = Vector2(2, 0), Lift = Vector2(0, 9), Rider = Vector2(0, 10) } do
  On.Ready().Do(Prefab.Instantiate(name).At(at))
end
--> (2, 0)(5, 0)
--> (2, 11)
--> (1, 1)
