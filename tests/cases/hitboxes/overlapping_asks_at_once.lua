--! ticks 2
Script("Crate", function() Hitbox.Box(2, 2) end)
Script("Ball", function() Hitbox.Circle(1) end)
Script("Probe", function() Hitbox.Box(2, 0.2).At(Vector2(1, 0)) end)
local function ask(x, y, degrees)
  return Var.probe.Do(Transform.SetPosition(Vector2(x, y)), Transform.SetRotation(degrees),
    Debug.Log(Hitbox.Overlapping(), " ", Hitbox.Overlapping("Crate")))
end
On.Ready().Do(
  Time.Pause(), Prefab.Instantiate("Ball").At(Vector2(0, 2)).Into(Var.ball), Prefab.Instantiate("Crate"),
  Wait(0).Unscaled(), Prefab.Instantiate("Probe").Into(Var.probe),
  ask(-3, 0, 0), ask(-2.9, 0, 0), ask(-2.9, 0, 90), ask(0, 0, 90), Object.Disable(Var.ball), ask(0, 0, 90)
)
--> none none
--> Crate Crate
--> none none
--> Ball Crate
--> Crate Crate
