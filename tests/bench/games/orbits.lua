-- A sine and a cosine for each object.
local count = Game.Arg.count or 10000

Script("Moon", function()
  Capacity(count)
  Var.centre = Vector2(0, 0)
  Var.radius = 1
  Var.angle = 0
  Var.speed = 90
  On.Update().Do(
    Var.angle.Add(Var.speed * Time.Delta()),
    Transform.SetPosition(Var.centre + Vector2(Math.Cos(Var.angle), Math.Sin(Var.angle)) * Var.radius)
  )
end)

local k = Loop.Index()
On.Ready().Do(For(count).Do(Prefab.Instantiate("Moon").With {
  centre = Vector2(k * 7919 % 1000 / 10 - 50, k * 104729 % 997 / 10 - 50),
  radius = k % 7 + 1,
  angle = k * 37 % 360,
  speed = k * 31 % 170 + 10,
}))

local p = Loop.Item().Position()
When.Quit().Do(ForEach("Moon").Do(Var.sum.Add(Math.Abs(p.x) + Math.Abs(p.y))), Debug.Log(Var.sum))
