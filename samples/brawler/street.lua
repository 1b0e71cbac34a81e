-- The backdrop, from far to near. Its pictures have ten pixels to a unit.
local now = Time.Elapsed()

Draw.Sprite { image = "art/sky.png", height = 18, parallax = 0, layer = -9 }
Draw.Sprite { image = "art/skyline.png", height = 18, parallax = 0.2, repeatX = 32, layer = -8 }
Draw.Sprite { image = "art/train.png", height = 2, offset = Vector2(now * 14 % 140 - 30, 5.2), parallax = 0.5,
  layer = -7 }
Draw.Sprite { image = "art/viaduct.png", height = 18, parallax = 0.5, repeatX = 8, layer = -6 }
Draw.Sprite { image = "art/street.png", height = 18, offset = Vector2(24, 0), repeatX = 80, layer = -5 }
Draw.Sprite { image = "art/rain.png", height = 12, offset = Vector2(-6, -24) * (now % 2), repeatX = 12, repeatY = 12,
  layer = 30 }
On.Ready().Do(Camera.SetBackground("#171038"))
