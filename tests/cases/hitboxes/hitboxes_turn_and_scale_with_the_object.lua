--! ticks 3
Script("Dot", function() Hitbox.Circle(0.1) end)
Hitbox.Box(2, 0.2).At(Vector2(2, 0))
On.Ready().Do(Prefab.Instantiate("Dot").At(Vector2(0, 2)), Prefab.Instantiate("Dot").At(Vector2(0, 8)))
On.After(2 / 60).Do(Transform.SetRotation(90))
On.After(3 / 60).Do(Transform.SetScale(3))
On.TriggerEnter().Do(Debug.Log(Time.Tick(), " ", Trigger.Other().Position()))
--> 2 (0, 2)
--> 3 (0, 8)
