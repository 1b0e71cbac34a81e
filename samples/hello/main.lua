-- Fly with W, A, S and D, fire with J, pause with Escape.
Game { title = "Hello, Ondo" }

-- The view is 32 by 18 units. What leaves it on one side comes back on the other.
local here = Transform.Position()
local wrapAround = Transform.SetPosition(Vector2((here.x + 17) % 34 - 17, (here.y + 10) % 20 - 10))

Script("Ship", function()
  local flame = Input.Magnitude("Move") * (0.9 + 0.15 * Math.Sin(Time.Elapsed() * 1500))
  Draw.Box { width = 1.6 * flame, height = 0.36, offset = Vector2(-0.7, 0), color = "#f63c" }
  Draw.Box { width = 1.1 * flame, height = 0.18, offset = Vector2(-0.7, 0), color = "#fe9" }
  for side = -1, 1, 2 do
    Draw.Box { width = 1.1, height = 0.36, offset = Vector2(-0.3, 0.45 * side), rotation = -50 * side, color = "#27a" }
    Draw.Box { width = 0.8, height = 0.14, offset = Vector2(-0.5, 0.88 * side), color = "#def" }
  end
  Draw.Box { width = 1.2, height = 0.56, offset = Vector2(-0.1, 0), color = "#4cf" }
  Draw.Circle { radius = 0.28, offset = Vector2(0.5, 0), color = "#4cf" }
  Draw.Circle { radius = 0.17, offset = Vector2(0.38, 0), color = "#124" }

  On.Input("Move").Do(Transform.Move(Input.Direction(), 5.0))
  On.Input("Move").Do(Transform.Face(Input.Direction()))
  On.Input("Fire").Do(Prefab.Instantiate("Shot").At(here + Transform.Forward()).Facing(Transform.Forward()), Wait(0.15))
  On.Update().Do(wrapAround)
end)

Script("Shot", function()
  Draw.Box { width = 0.7, height = 0.12, offset = Vector2(-0.2, 0), color = "#f84a" }
  Draw.Circle { radius = 0.13, offset = Vector2(0.15, 0), color = "#fe9" }
  On.Update().Do(Transform.Move(Transform.Forward(), 16))
  On.After(2.5).Do(Object.Destroy())
end)

Script("Star", function()
  Var.nearness = 0
  Draw.Circle { radius = 0.012 + 0.05 * Var.nearness, color = "#bcf", layer = -2 }
  On.Ready().Do(
    Var.nearness.Set(Random.Range(0, 1) ^ 4),
    Transform.SetPosition(Vector2(Random.Range(-17, 17), Random.Range(-10, 10)))
  )
  On.Update().Do(Transform.Move(Vector2.left, 0.1 + Var.nearness), wrapAround)
end)

On.Ready().Do(Prefab.Instantiate("Ship"), For(400).Do(Prefab.Instantiate("Star")))
When.Input("Pause").IsPressed().Do(Time.TogglePause())

-- A planet: each disc is a little smaller, lighter and nearer to the sun.
for i = 0, 11 do
  local color = ("#%02x%02x%02x"):format(28 + 9 * i, 26 + 6 * i, 64 + 10 * i)
  Draw.Circle { radius = 6 - 0.4 * i, offset = Vector2(11.5 - 0.2 * i, -7 + 0.24 * i), color = color, layer = -1 }
end

-- The pause sign: a veil and two bars, measured in pixels.
local paused = Time.IsPaused()
Draw.Box { screen = "center", width = 1280, height = 720, color = "#0009", layer = 1, visible = paused }
for x = -28, 28, 56 do
  Draw.Box { screen = "center", offset = Vector2(x, 0), width = 32, height = 110, layer = 2, visible = paused }
end
