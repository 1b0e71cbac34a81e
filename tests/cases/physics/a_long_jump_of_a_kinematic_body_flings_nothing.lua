--! ticks 3
Game { gravity = Vector2.zero }
Hitbox.Box(1, 1)
Body { type = "kinematic" }
Script("Puck", function()
  Hitbox.Circle(0.5)
  Body {}
  When.Quit().Do(Debug.Log(Math.Round(Physics.Velocity(), 6)))
end)
On.Ready().Do(Prefab.Instantiate("Puck").At(Vector2(0.998, 0)))
On.After(2 / 60).Do(Transform.SetPosition(Vector2(50, 0)), Transform.SetRotation(180))
--> (0, 0)
