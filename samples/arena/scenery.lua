local look = require "look"

Draw.Sprite { image = "art/ground.png", height = 24, repeatX = 24, repeatY = 24, color = "#ccd", layer = -999 }
Draw.Sprite { image = "art/seal.png", height = 10, color = "#ffb05050", blend = "add", layer = look.floor }
Draw.Sprite { image = "art/vignette.png", screen = "center", width = 1280, height = 720, smooth = true, layer = -1 }

-- The graveyard has no end: a prop that falls far behind comes round in front.
Script("Prop", function()
  Var.row = 0 -- a brazier, crystals, a pillar or a grave
  local span, away = Vector2(42, 30), Camera.Position() - Transform.Position()
  look.glow(IfElse(Var.row.Below(2), 3.4 + look.beat % 3 / 15, 0), IfElse(Var.row.Is(0), "#ff802068", "#c040ff58"))
  Draw.Sprite {
    image = "art/props.png", columns = 4, rows = 4, frame = 1 + 4 * Var.row + look.beat % 4, height = 2,
    offset = Vector2(0, 0.45), layer = look.depth,
  }
  On.Every(0.25).Do(Transform.MoveBy(Math.Round(away / span) * span))
end)

-- Four braziers round the seal, and the rest in a loose spiral.
local n = Loop.Index()
When.Spawned("Scene").Do(
  For(4).Do(Prefab.Instantiate("Prop").At(Vector2(6.2, 0).Rotated(45 + 90 * n) * Vector2(1.3, 0.8))),
  For(40).Do(
    Prefab.Instantiate("Prop").At(Vector2(Math.Sqrt(60 + 10 * n), 0).Rotated(137.5 * n)).With { row = n % 4 }
  )
)
