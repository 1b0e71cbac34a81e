Script("Box", function() Hitbox.Box(1, 1) end)
Script("Ball", function() Hitbox.Circle(0.2) end)
Hitbox.Box(1, 1)
On.Ready().Do(Prefab.Instantiate("Box").At(Vector2(1, 0.3)), Prefab.Instantiate("Ball").At(Vector2(0, 0.7)),
  Prefab.Instantiate("Ball").At(Vector2(0.65, 0.65)), Prefab.Instantiate("Ball").At(Vector2(-0.699, 0)))
On.TriggerEnter().Do(Debug.Log(Trigger.Other().Position()))
--> (-0.699, 0)
