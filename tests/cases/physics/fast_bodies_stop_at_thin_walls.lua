--! ticks 30
Game { gravity = Vector2.zero }
Hitbox.Box(0.02, 100).At(Vector2(10, 0))
Body { type = "static" }
for i, speed in ipairs { 40, 1000, 1e6 } do
  for j, shape in ipairs { function() Hitbox.Circle(0.1) end, function() Hitbox.Box(0.2, 0.2) end } do
    local name = "Shot" .. i .. j
    Script(name, function()
      shape()
      Body {}
      On.Update().Do(Physics.SetVelocity(speed, 0))
      On.CollisionEnter().SkipWhileBusy().Do(GVar.hits.Increment(), Wait(9))
      When.Quit().Do(GVar.far.Set(Math.Max(GVar.far, Transform.Position().x)))
    end)
    On.Ready().Do(Prefab.Instantiate(name).At(Vector2(0, i * 4 + j)))
  end
end
GVar.far, GVar.hits = 0, 0
Script("Judge", function() When.Quit().Do(Debug.Log(GVar.hits, " ", Math.Round(GVar.far, 1))) end)
On.Ready().Do(Prefab.Instantiate("Judge"))
--> 6 9.9
