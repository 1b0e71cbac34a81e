-- Sounds and particles, which the other files play by name.
Audio.Music("Theme", "sounds/theme.wav", { volume = 0.6 })
for _, name in ipairs { "Jump", "Land", "Stomp", "Clunk" } do
  Audio.Sound(name, "sounds/" .. name:lower() .. ".wav", { vary = 0.06 })
end
for _, name in ipairs { "Coin", "Bell", "Hurt", "Win", "Lose" } do
  Audio.Sound(name, "sounds/" .. name:lower() .. ".wav")
end

VFX.Effect("Dust", { count = 8, speed = 2.5, drag = 5, gravity = -3, size = 0.3, endSize = 0.05, color = "#fff6e0" })
VFX.Effect("Glitter", { shape = "box", speed = { 2, 6 }, drag = 5, size = 0.16, color = { "#ffd447", "#fff6e0" } })
VFX.Effect("Stars", { shape = "spark", count = 14, speed = { 7, 12 }, drag = 6, life = 0.3, size = 0.12 })
VFX.Effect("Burst", { shape = "box", count = 18, speed = { 3, 8 }, gravity = 20, size = { 0.12, 0.28 } })
VFX.Effect("Splash", { count = 40, speed = { 3, 11 }, gravity = 24, life = 0.8, color = { "#fff", "#a8e6f0" } })
VFX.Effect("Confetti", {
  shape = "box", count = 50, spread = 80, speed = { 8, 20 }, gravity = 9, drag = 2, life = { 1.2, 2.2 },
  spin = { -500, 500 }, color = { "#ffd447", "#e8485a", "#7fd858", "#c77dff", "#fff6e0" },
})
