Audio.Music("Music", "sounds/music.wav", { volume = 0.5 })
for name, volume in pairs { Bolt = 0.15, Hit = 0.2, Pop = 0.35, Dash = 0.5, Hurt = 0.8, Boom = 0.6, Zap = 0.35 } do
  Audio.Sound(name, "sounds/" .. name:lower() .. ".wav", { volume = volume, vary = 0.12 })
end
for name, volume in pairs { Gem = 0.2, Heal = 0.5, Level = 0.6, Wave = 0.6, Win = 0.8, Lose = 0.8 } do
  Audio.Sound(name, "sounds/" .. name:lower() .. ".wav", { volume = volume })
end

VFX.Effect("Sparks", { count = 6, shape = "spark", speed = { 4, 10 }, life = 0.2, size = 0.07, color = "#fe9" })
VFX.Effect("Burst", { count = 14, shape = "box", speed = { 2, 8 }, drag = 4, size = { 0.12, 0.3 }, endSize = 0 })
VFX.Effect("Trail", { count = 1, shape = "box", speed = 0.8, life = 0.3, size = 0.2, endSize = 0, blend = "add" })
VFX.Effect("Ring", { count = 1, shape = "ring", speed = 0, life = 0.35, size = 0.5, endSize = 2, blend = "add" })
VFX.Effect("Embers", {
  count = 90, shape = "spark", radius = 0.5, speed = { 8, 16 }, drag = 3, size = 0.09, color = { "#fd6", "#f73" },
})
