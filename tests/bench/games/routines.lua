-- Waits inside loops and branches. Periods differ between objects, and about 3% wake on each tick.
local count = Game.Arg.count or 10000

Script("Worker", function()
  Capacity(count)
  Var.stride = Vector2(0, 0)
  Var.energy = 0
  Var.pace = 0.5
  Var.rest = 1
  On.Ready().Do(Forever().Do(
    If(Var.energy.AtLeast(3))
      .Then(For(3).Do(Transform.MoveBy(Var.stride), Var.energy.Decrement(), Wait(Var.pace)))
      .Else(Wait(Var.rest), Var.energy.Add(7), Var.stride.Multiply(-1)),
    Wait(0.25)
  ))
end)

local k = Loop.Index()
On.Ready().Do(For(count).Do(
  Prefab.Instantiate("Worker").At(Vector2(k * 7919 % 1000 / 10 - 50, k * 104729 % 997 / 10 - 50)).With {
    stride = Vector2(k * 31 % 17 - 8, k * 37 % 19 - 9),
    energy = k % 10,
    pace = (k * 13 % 41 + 20) / 60,
    rest = (k * 29 % 61 + 40) / 60,
  }
))

local p = Loop.Item().Position()
When.Quit().Do(ForEach("Worker").Do(Var.sum.Add(Math.Abs(p.x) + Math.Abs(p.y))), Debug.Log(Var.sum))
