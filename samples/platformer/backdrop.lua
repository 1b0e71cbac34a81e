-- Strips that repeat across the view. The lower the parallax, the slower one scrolls and the farther off it seems.
local STRIPS = {
  { image = "sky", width = 32, height = 20, y = 0, parallax = 0 },
  { image = "clouds", width = 32, height = 6, y = 4.5, parallax = 0.08, drift = -0.2 },
  { image = "mountains", width = 32, height = 12, y = -0.5, parallax = 0.15 },
  { image = "hills", width = 32, height = 10, y = -2.2, parallax = 0.3 },
  { image = "forest", width = 32, height = 10, y = -1, parallax = 0.5 },
  { image = "thicket", width = 32, height = 10, y = -2.6, parallax = 0.7 },
  { image = "water", width = 4, height = 2, y = 0.8, parallax = 1, drift = -0.6, layer = -4 },
  { image = "water", width = 4, height = 2, y = 0.4, parallax = 1, drift = 0.9, layer = 6, opacity = 0.9 },
}

for _, strip in ipairs(STRIPS) do
  Draw.Sprite {
    image = "art/" .. strip.image .. ".png", width = strip.width, height = strip.height, repeatX = strip.width,
    offset = Vector2(Time.Elapsed() * (strip.drift or 0), strip.y), parallax = strip.parallax,
    layer = strip.layer or -10, opacity = strip.opacity,
  }
end
