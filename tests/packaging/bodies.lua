-- For the threads: enough balls for a batch, which collide, a `Call` and a host function.
-- luacheck: ignore 11[23]/%u%w*
Script("Floor", function()
  Hitbox.Box(100, 1)
  Body { type = "static" }
end)

Script("Ball", function()
  Var.bounces = 0
  Hitbox.Circle(0.5)
  Body { bounce = 0.6 }
  On.Update().Do(Physics.AddForce(Host.Twice(Var.bounces), 0))
  On.CollisionEnter().Do(Call(function(self) self.Var.bounces = self.Var.bounces + 1 end))
end)

On.Ready().Do(
  Prefab.Instantiate("Floor"),
  For(30).Do(Prefab.Instantiate("Ball").At(Vector2(Random.Range(-9, 9), Random.Range(1, 3))))
)
