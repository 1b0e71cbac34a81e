-- Damped springs, each with its own anchor and stiffness, whose velocity is clamped.
local count = Game.Arg.count or 10000

Script("Weight", function()
  Capacity(count)
  Var.anchor = Vector2(0, 0)
  Var.velocity = Vector2(0, 0)
  Var.stiffness = 1
  local pull = (Var.anchor - Transform.Position()) * Var.stiffness - Var.velocity * 0.2
  On.Update().Do(
    Var.velocity.Add(pull * Time.Delta()),
    Var.velocity.Set(Vector2(Math.Clamp(Var.velocity.x, -12, 12), Math.Clamp(Var.velocity.y, -12, 12))),
    Transform.Move(Var.velocity)
  )
end)

local k = Loop.Index()
On.Ready().Do(For(count).Do(
  Prefab.Instantiate("Weight")
    .At(Vector2(k * 7919 % 1000 / 10 - 50, k * 104729 % 997 / 10 - 50))
    .With { anchor = Vector2(k * 31 % 17 - 8, k * 37 % 19 - 9), stiffness = k % 23 + 2 }
))

local p = Loop.Item().Position()
When.Quit().Do(ForEach("Weight").Do(Var.sum.Add(Math.Abs(p.x) + Math.Abs(p.y))), Debug.Log(Var.sum))
