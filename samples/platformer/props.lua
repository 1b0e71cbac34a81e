-- What the map is made of, apart from the things that move. "Solid" is what the hero slides against.
local HALF_UP = Vector2(0, 0.5)

Script("Ground", function()
  Tag("Solid")
  Var.frame = 1
  Hitbox.Box(1, 1).At(HALF_UP)
  Draw.Sprite { image = "art/ground.png", columns = 8, rows = 8, frame = Var.frame, height = 1.25,
    offset = Vector2(0, 0.625) }
end)

Script("Plank", function()
  Tag("Solid")
  Var.frame = 1
  Hitbox.Box(1, 0.3).At(Vector2(0, 0.85)).OneWay()
  Draw.Sprite { image = "art/plank.png", columns = 4, frame = Var.frame, offset = HALF_UP }
end)

Script("Coin", function()
  Hitbox.Circle(0.45).At(HALF_UP)
  local phase = Time.Elapsed() + Transform.Position().x / 6
  local bob = HALF_UP + Vector2(0, 0.08 * Math.Sin(200 * phase))
  Draw.Sprite { image = "art/coin.png", columns = 6, frame = Math.Floor(9 * phase), offset = bob, layer = 2 }
  On.TriggerEnter().With("Hero").Do(
    GVar.coins.Increment(), Audio.Play("Coin"), VFX.Play("Glitter").At(Transform.Position() + HALF_UP), Object.Destroy()
  )
end)

-- A checkpoint.
Script("Lantern", function()
  Var.lit = false
  Hitbox.Box(1, 12).At(Vector2(0, 6))
  local flame = Vector2(0, 1.55)
  Draw.Sprite { image = "art/lantern.png", columns = 2, frame = IfElse(Var.lit, 2, 1), height = 2, offset = Vector2.up }
  Draw.Circle { radius = 1, softness = 1, offset = flame, color = "#fb48", blend = "add", visible = Var.lit }
  On.TriggerEnter().With("Hero").Do(If(Not(Var.lit)).Then(
    Var.lit.Set(true), Trigger.Other().Var.checkpoint.Set(Transform.Position()),
    Audio.Play("Bell").Pitch(1.5), VFX.Play("Glitter").At(Transform.Position() + flame)
  ))
end)

Script("Goal", function()
  Hitbox.Box(0.6, 12).At(Vector2(0, 6))
  Draw.Sprite { image = "art/goal.png", columns = 4, frame = Math.Floor(7 * Time.Elapsed()), height = 4,
    offset = Vector2(0, 2) }
end)

Script("Tree", function()
  Draw.Sprite { image = "art/tree.png", height = 5, offset = Vector2(0, 2.5), layer = -3 }
end)
Script("Bush", function() Draw.Sprite { image = "art/bush.png", offset = HALF_UP, layer = -2 } end)
