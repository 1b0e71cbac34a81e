--! ticks 150
Script("Ledge", function() Hitbox.Box(2, 0.2).OneWay() Body { type = "static" } end)
Script("Jumper", function()
  Hitbox.Box(1, 1)
  Body { fixedRotation = true, friction = 0 }
  Var.velocity = Vector2.zero
  On.Ready().Do(Physics.SetVelocity(Var.velocity))
  On.CollisionEnter().Do(If(Collision.Normal().y.Below(1)).Then(Debug.Log("bumped")))
  When.Quit().Do(Debug.Log(Math.Round(Math.Max(Transform.Position().y, -9), 1)))
end)
local function jumper(x, y, vx, vy)
  return Prefab.Instantiate("Jumper").At(Vector2(x, y)).With { velocity = Vector2(vx, vy) }
end
On.Ready().Do(
  For(12).Do(Prefab.Instantiate("Ledge").At(Vector2(Loop.Index() * 2, -0.1))),
  jumper(2, -2, 0, 9), -- clears it and lands
  jumper(4, -2, 0, 6.5), -- gets only part of the way through
  jumper(6, 50, 0, -500),
  jumper(10, 0.5, 4, 0), -- runs from ledge to ledge
  jumper(26, 0, -3, 0) -- comes from the side
)
--> 0.5
--> -9
--> 0.5
--> 0.5
--> -9
