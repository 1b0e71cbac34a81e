-- Last Train: fight your way down the street to the station.
-- `--set wave=4` starts at the boss, and `--set trace=1` prints what every fighter does.
Game { id = "org.ondo.brawler", title = "Last Train" }

Input.Vector("Move", "keys:wasd", "keys:arrows", "pad:leftstick", "pad:dpad")
Input.Button("Attack", "key:J", "pad:x")
Input.Button("Special", "key:Shift", "pad:b")

GVar.hero = Object.None
GVar.score = 0
Profile.best = 0

require "effects"
require "street"
require "screens"
require "enemies"
Script("Hero", "hero.lua")
Script("Stage", "stage.lua")

On.Ready().Do(Audio.Play("Theme"), Scene.Load("Title"))
