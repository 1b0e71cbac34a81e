-- Last Lantern: hold out through five waves, then destroy the Eye. Your weapons fire by themselves.
-- Change any number in these files while the game runs, and save.
--
--   --set waveSeconds=10   a shorter night
--   --set crowd=10000      no title, no waves and no harm: just that many monsters
Game { id = "org.ondo.arena", title = "Last Lantern" }

GVar.score = 0
Profile.best = 0

require "controls"
require "effects"

Script("Title", "title.lua")
Script("Arena", function()
  require "waves"
  require "upgrades"
  require "hud"
end)
Script("Hero", "hero.lua")
require "weapons"
require "monsters"
Script("Pickup", "pickup.lua")
require "scenery"

On.Ready().Do(
  Camera.SetZoom(1.2), -- 16 pixels of art to a unit, and each three pixels wide
  Audio.SetVolume(0.6), -- room for many sounds at once
  Audio.Play("Music"),
  Scene.Load(Game.Arg.crowd and "Arena" or "Title")
)
On.UI("Play").Clicked().Do(Scene.Load("Arena"))
On.UI("Quit").Clicked().Do(Game.Quit())
When.Changed(GVar.score).Do(Game.Arg.crowd and {} or Profile.best.Set(Math.Max(Profile.best, GVar.score)))
