local look = require "look"

Tag("Scene")
look.glow(7, "#ffa83060")
look.creature({ image = "art/heroes.png", rows = 2, row = 1, size = 1.5 }, 0)

for _, edge in ipairs { "top", "bottom" } do
  Draw.Box { screen = edge, width = 1800, height = edge == "top" and 620 or 360, softness = 150, color = "#0a0620e0" }
end
Draw.Sprite { image = "art/logo.png", screen = "top", offset = Vector2(0, 120), height = 130 }
UI.Label("Goal", {
  text = IfElse(Profile.best.Above(0), Text("Best score  ", Profile.best), "Keep the flame alive until dawn"),
  anchor = "top", offset = Vector2(0, 185), color = "#ffe9c0", shadow = look.ink,
})
UI.Label("Controls", {
  text = "Move: WASD or stick      Dash: Space or A      Pause: Esc or Start      Your weapons fire by themselves",
  anchor = "bottom", size = 17, shadow = look.ink,
})
Menu("Title", {
  anchor = "bottom", offset = Vector2(0, -60), layout = "row", color = "#0000", backdrop = "#0000",
  accent = look.accent, "Play", "Quit",
})

local spiral = Vector2(Math.Sqrt(40 + Loop.Index()), 0).Rotated(137.5 * Loop.Index())
On.Ready().Do(
  Menu.Open("Title"),
  Camera.SetPosition(Vector2(0, 0.5)),
  For(190).Do(Prefab.Instantiate("Monster").At(spiral).With { kind = 1 + Loop.Index() % 5 })
)
