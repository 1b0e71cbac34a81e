-- Missiles steer towards a moving target, each under its own speed limit.
local count = Game.Arg.count or 10000

Script("Hero", function()
  On.Update().Do(Transform.SetPosition(Vector2(Time.Tick() % 600 / 10 - 30, 10)))
end)

Script("Missile", function()
  Capacity(count)
  Var.target = Object.None
  Var.velocity = Vector2(0, 0)
  Var.limit = 10
  On.Update().Do(
    Var.velocity.Add(Transform.DirectionTo(Var.target) * (20 * Time.Delta())),
    If(Var.velocity.Length().Above(Var.limit)).Then(Var.velocity.Set(Var.velocity.Normalized() * Var.limit)),
    Transform.Move(Var.velocity)
  )
end)

local k = Loop.Index()
On.Ready().Do(Prefab.Instantiate("Hero").Into(Var.hero), For(count).Do(
  Prefab.Instantiate("Missile")
    .At(Vector2(k * 7919 % 1000 / 10 - 50, k * 104729 % 997 / 10 - 50))
    .With { target = Var.hero, velocity = Vector2(k * 31 % 17 - 8, k * 37 % 19 - 9), limit = k % 11 + 8 }
))

local p = Loop.Item().Position()
When.Quit().Do(ForEach("Missile").Do(Var.sum.Add(Math.Abs(p.x) + Math.Abs(p.y))), Debug.Log(Var.sum))
