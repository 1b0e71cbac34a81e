--! ticks 3
Hitbox.Box(9, 1)
Body { type = "kinematic" }
Script("Spike", function()
  Hitbox.Circle(1)
  Body { type = "static" }
  On.Ready().Do(Var.damage.Set(7))
  On.CollisionEnter().Do(Object.Destroy())
end)
Script("Rock", function() Hitbox.Circle(1) Body { type = "static" } end)
On.Ready().Do(Prefab.Instantiate("Spike"), Prefab.Instantiate("Rock"))
On.Collision().Do(Debug.Log(Collision.Other(), " ", Collision.Damage()))
On.Collision().SkipWhileBusy().Do(Wait(0), Debug.Log(Collision.Other(), " ", Collision.Damage()))
--> Spike 7
--> Rock 0
--> none 7
