-- Particles and sounds, which the other files play by name.
VFX.Effect("Dust", { count = 8, radius = 0.3, speed = 1.5, drag = 4, size = 0.22, color = "#ffe9c480", layer = 3 })
VFX.Effect("Glitter", { shape = "box", radius = 0.4, speed = { 2, 4 }, drag = 5, size = 0.1, color = "#b8ffdf" })
VFX.Effect("Confetti", { shape = "box", count = 30, speed = { 3, 9 }, gravity = 6, drag = 2, life = { 0.8, 1.5 },
  size = 0.14, spin = { -500, 500 }, color = { "#ffc94a", "#ef6461", "#5ff2b0", "#ffe9c4" } })

Audio.Music("Theme", "sounds/theme.wav", { volume = 0.6 })
for _, name in ipairs { "Step", "Push", "Bump", "Undo", "Home", "Win" } do
  Audio.Sound(name, "sounds/" .. name:lower() .. ".wav", { vary = name == "Step" and 0.1 or 0 })
end
