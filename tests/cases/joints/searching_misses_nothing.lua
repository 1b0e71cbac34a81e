-- Among turned and scaled parts, a search finds what trying every socket does.
--! ticks 60
Game { space = "3d" }
local function somewhere(reach) return Vector3(Random.Range(0, reach), Random.Range(0, 3), Random.Range(0, reach)) end
local function scatter(scale)
  return Transform.SetPosition(somewhere(40)), Transform.SetScale(scale),
    Transform.SetRotation(Rotation(Random.Range(0, 360), Random.Range(0, 360), 0))
end
local radii = { a = 0.2, b = 1.5 }
Script("Plate", function()
  Socket("a", "hole", { at = Vector3(4, 0, 0), radius = radii.a })
  Socket("b", "hole", { at = Vector3(0, 1, -1), radius = radii.b })
  On.Ready().Do(Var.scale.Set(Random.Range(0.2, 3)), scatter(Var.scale))
end)
Socket("near", "pin", { radius = 1 })
Socket("far", "pin", { at = Vector3(0, 0, 6), radius = 1 })
local tries = {}
local function try(best, found, point, name, radius)
  local apart = Socket.Position(Loop.Item(), name).DistanceTo(point)
  tries[#tries + 1] = If(And(apart.AtMost(radius), apart.Below(best))).Then(best.Set(apart), found.Set(Loop.Item()))
end
for name, radius in pairs(radii) do
  local reach = Math.Max(1, Loop.Item().Var.scale * radius)
  try(Local.pair, Local.match, Socket.Position("near"), name, reach)
  try(Local.pair, Local.match, Socket.Position("far"), name, reach)
  try(Local.gap, Local.nearest, Transform.Position(), name, 1000)
end
On.Ready().Do(For(60).Do(Prefab.Instantiate("Plate")))
On.Update().Do(For(10).Do(
  Local.pair.Set(1000), Local.gap.Set(1000), Local.match.Set(Object.None), ForEach("Plate").Do(tries),
  If(Or(Socket.Match().IsNot(Local.match), Socket.Nearest(Transform.Position()).IsNot(Local.nearest)))
    .Then(Debug.Log("missed")),
  If(Local.match.Exists()).Then(Var.matches.Increment()),
  scatter(1)))
When.Quit().Do(Debug.Log(Var.matches.Above(200), " ", Var.matches.Below(550)))
--> true true
