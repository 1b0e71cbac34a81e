-- The sounds, and which of the kit's events play them.
local Construction = require "ondo.kits.construction"

for _, name in ipairs { "Pick", "Place", "Remove", "Refuse", "Correct", "Complete", "Start" } do
  Audio.Sound(name, "sounds/" .. name:lower() .. ".wav", { vary = name == "Place" and 0.06 or 0 })
end
When.Spawned("Part").Do(Audio.Play("Place"))
When.HistoryChanged().Do(Audio.Play("Pick"))
When.Changed(Construction.IsPlaying()).Do(Audio.Play(IfElse(Construction.IsPlaying(), "Start", "Remove")))
On.Message("Construction.Moved").Do(Audio.Play("Place"))
On.Message("Construction.Deleted").Do(Audio.Play("Remove"))
On.Message("Construction.Refused").Do(Audio.Play("Refuse"), Camera.Shake(0.03, 0.12))
