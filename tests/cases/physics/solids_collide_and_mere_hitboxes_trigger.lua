--! ticks 90
Script("Zone", function()
  Hitbox.Box(9, 0.5)
  On.TriggerEnter().Do(Debug.Log("zone met ", Trigger.Other()))
end)
Script("Floor", function()
  Hitbox.Box(9, 1)
  Body { type = "static" }
  On.TriggerEnter().Do(Debug.Log("floor met ", Trigger.Other()))
  On.CollisionEnter().Do(Debug.Log("floor hit ", Collision.Normal()))
end)
Script("Ball", function()
  Hitbox.Circle(0.5)
  Body {}
  On.TriggerEnter().Do(Debug.Log("ball met ", Trigger.Other()))
  On.CollisionEnter().Do(Debug.Log("ball hit ", Collision.Normal(), Math.Round(Collision.Point(), 1)))
end)
On.Ready().Do(
  Prefab.Instantiate("Ball").At(Vector2(1, 4)),
  Prefab.Instantiate("Zone").At(Vector2(0, 2.5)),
  Prefab.Instantiate("Floor")
)
--> zone met Ball
--> ball met Zone
--> floor hit (0, -1)
--> ball hit (0, 1)(1, 0.5)
