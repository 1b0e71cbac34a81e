-- A large level is searched through a tree, except after a Call. Both ways agree, also as the level changes.
--! ticks 40
local tick, k = Time.Tick(), Loop.Index()
Script("Tile", function()
  Hitbox.Box(1, 1)
  Var.k = 0
  On.Update().Do(
    If(And(tick.Is(10), (Var.k % 7).Is(0))).Then(Transform.MoveBy(Vector2(3.5, 1))),
    If(And(tick.Is(20), (Var.k % 97).Is(0))).Then(Transform.SetScale(Vector2(40, 2)), Transform.SetRotation(10)),
    If(And(tick.Is(30), (Var.k % 5).Is(0))).Then(Object.Destroy()))
end)

local function walker(first)
  Hitbox.Box(0.8, 0.8)
  Var.k = 0
  Var.velocity = Vector2(0, 0)
  local ray = Physics.Raycast(Transform.Position(), Vector2(1, 0).Rotated(Var.k * 37 + tick * 11), Var.k, "Tile")
  On.PhysicsUpdate().Do(first,
    Var.velocity.Set(Vector2(Var.k % 9 - 4, -12)), Transform.Slide(Var.velocity, "Tile"),
    Var.hit.Set(ray.Object()), Var.point.Set(ray.Point()))
end
Script("Scanner", function() walker(Call(function() end)) end)
Script("Walker", function()
  walker {}
  Var.twin = Object.None
  local twin = Var.twin
  On.LateUpdate().Do(
    If(Var.hit.Exists()).Then(GVar.hits.Increment()),
    If(Transform.Ground().Exists()).Then(GVar.landings.Increment()),
    If(Not(And(twin.Position().Is(Transform.Position()), twin.Var.hit.Is(Var.hit), twin.Var.point.Is(Var.point))))
      .Then(Debug.Log("walker ", Var.k, " differs in tick ", tick)))
end)

local start = Vector2(k * 13 % 90 + 5, k % 4 * 5 + 2)
On.Ready().Do(
  For(400).Do(Prefab.Instantiate("Tile").At(Vector2(k % 100, k // 100 * 5)).With { k = k }),
  For(30).Do(
    Prefab.Instantiate("Scanner").At(start).With { k = k }.Into(Var.twin),
    Prefab.Instantiate("Walker").At(start).With { k = k, twin = Var.twin }))
When.Quit().Do(Debug.Log(GVar.hits.Above(600), " ", GVar.landings.Above(600)))
--> true true
