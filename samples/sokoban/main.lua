-- Push every crate onto a ring. The arrows or WASD move, Z undoes, Y redoes and R restarts. A pad works too.
Game { id = "org.ondo.sokoban", title = "Night Shift", history = 10000 }

-- The whole puzzle is in these variables, so they are all that History has to keep. Objects only show them.
GVar.hero = Vector2(0, 0)
GVar.facing = Vector2.down
GVar.crates = List("vector2", 16)
GVar.placed = 0 -- how many crates are on a goal
GVar.moves = 0
GVar.pushes = 0

-- These stay the same throughout a level.
GVar.walls = List("vector2", 256)
GVar.goals = List("vector2", 16)
GVar.heroStart = Vector2(0, 0)
GVar.crateStarts = List("vector2", 16)

require "rules"
require "levels"
require "pieces"
require "effects"
require "screens"

On.Ready().Do(Camera.SetZoom(1.6), Audio.Play("Theme"), Prefab.Instantiate("Level " .. (Game.Arg.level or 1)))
