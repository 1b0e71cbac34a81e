-- The pegboard, the paper that a puzzle is drawn on, and the bench that loose parts fall onto.
local Construction = require "ondo.kits.construction"
local onPaper = GVar.bench.Above(0)

On.Ready().Do(
  Camera.SetZoom(1.2), Camera.SetPosition(Vector2(-2.5, 0.5)), Prefab.Instantiate("Bench").At(Vector2(0, -6.5))
)

Draw.Sprite { image = "art/pegboard.png", smooth = true, repeatX = 1, repeatY = 1, layer = -9 }
Draw.Box { width = 19.6, height = 11.4, offset = Vector2(0.08, -0.06), softness = 0.4, color = "#1e0e0490", layer = -8,
  visible = onPaper }
Draw.Sprite { image = "art/paper.png", width = 19, height = 11, smooth = true, layer = -7, visible = onPaper }
Draw.Sprite { image = "art/lamplight.png", width = 26.7, height = 15.1, smooth = true, parallax = 0, layer = -5 }
Draw.Box { width = 21, height = 11, outline = 0.05, corner = 0.2, color = "#7dffb070", layer = -4,
  visible = Construction.IsPlaying() }

Script("Bench", function()
  Hitbox.Box(200, 2)
  Body { type = "static", friction = 0.8 }
  Draw.Sprite { image = "art/bench.png", width = 28, height = 2, offset = Vector2(-2.5, 0), smooth = true, layer = 20 }
end)
