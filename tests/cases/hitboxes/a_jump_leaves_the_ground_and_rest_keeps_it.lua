--! ticks 2
Script("Floor", function() Hitbox.Box(9, 1) end)
Hitbox.Box(1, 1)
On.Ready().Do(Prefab.Instantiate("Floor").At(Vector2(0, -1)))
On.Update().Do(Var.velocity.Set(Vector2(0, Time.Tick() - 1)), Transform.Slide(Var.velocity, "Floor"),
  Debug.Log(Transform.Ground()))
--> Floor
--> none
