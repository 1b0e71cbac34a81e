-- Run with A and D or the arrows, jump with Space, and call the cable car with E. A pad works too.
Game { id = "org.ondo.platformer", title = "Fox Crossing" }

Input.Vector("Move", "keys:wasd", "keys:arrows", "pad:leftstick", "pad:dpad")
Input.Button("Call", "key:E", "pad:x")

-- Change a number and save this file while the game runs: the next jump already uses it.
Script("Hero", function()
  Var.jumpSpeed = 19
  Var.gravity = 52
  Var.runSpeed = 8
  Var.acceleration = 70
  Var.coyoteTime = 0.1 -- a jump still works this long after running off a ledge
  Var.jumpBuffer = 0.12 -- and one pressed this long before landing is kept
  require "hero"
end)

-- One body serves all three. Each moves along its heading, rests, and turns back.
Script("Slime", "enemy.lua", { image = "art/slime.png", color = "#c77dff", speed = 1.5, moveTime = 2, idleTime = 1.5 })
Script("Beetle", "enemy.lua", { image = "art/beetle.png", color = "#e8485a", speed = 4, moveTime = 1, idleTime = 0.6 })
Script("Wasp", "enemy.lua",
  { image = "art/wasp.png", color = "#ffd447", speed = 3, moveTime = 1.2, idleTime = 0.8, flies = true })

Script("Level", "level.lua")
require "transporter"
require "props"
require "backdrop"
require "effects"
require "hud"

local LIVES = 3
GVar.lives = LIVES
GVar.coins = 0

local newGame = { GVar.lives.Set(LIVES), GVar.coins.Set(0) }
On.Ready().Do(Camera.SetZoom(1.2), Audio.Play("Theme"), Prefab.Instantiate("Level"))
On.UI("Play again").Clicked().Do(newGame, Audio.Play("Theme"), Scene.Load("Level"))
On.UI("Resume").Clicked().Do(Menu.Close("Paused"))
On.UI("Quit").Clicked().Do(Game.Quit())
When.Input("Pause").IsPressed().Do(If(Not(Or(Menu.IsOpen("Won"), Menu.IsOpen("Lost")))).Then(Menu.Toggle("Paused")))
