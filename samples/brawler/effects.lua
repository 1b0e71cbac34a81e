-- Sounds and particles.
Audio.Music("Theme", "sounds/theme.wav", { volume = 0.5 })
for _, name in ipairs { "Swing", "Punch", "Smash", "Thud", "Roll" } do
  Audio.Sound(name, "sounds/" .. name:lower() .. ".wav", { vary = 0.1 })
end
for _, name in ipairs { "Warning", "Bell", "Won", "Lost" } do
  Audio.Sound(name, "sounds/" .. name:lower() .. ".wav")
end

VFX.Effect("Sparks", { shape = "spark", count = 14, speed = { 8, 20 }, spread = 130, radius = { 0.3, 1 }, drag = 5,
  life = { 0.15, 0.35 }, size = 0.12, color = { "#ffd75e", "#fff", "#ff4f8b" }, blend = "add" })
VFX.Effect("Splash", { shape = "box", count = 16, speed = { 2, 6 }, radius = { 0, 0.5 }, gravity = 10, drag = 3,
  life = { 0.2, 0.4 }, size = { 0.1, 0.2 }, color = { "#8fa6e8", "#cfe0ff" } })

-- The star where a blow lands. It holds still through the hit-stop.
Script("Impact", function()
  Draw.Sprite { image = "art/impact.png", columns = 3, height = 3.2, layer = 20 }
  Animation.Clip("Burst", { frames = { 1, 2, 3 }, fps = 24, loop = false })
  On.Ready().Do(Animation.Play("Burst"), VFX.Play("Sparks"))
  On.Animation("Burst").Finished().Do(Object.Destroy())
end)
