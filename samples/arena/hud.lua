local look = require "look"

---@param name string
---@param anchor string
---@param options table
local function label(name, anchor, options)
  options.anchor, options.shadow = anchor, look.ink
  UI.Label(name, options)
end

local wave = IfElse(Var.wave.Below(Var.lastWave), Text("Wave ", Var.wave, " of ", Var.lastWave - 1), "Destroy the Eye")
local join = IfElse(Var.heroes.Is(1), "Right Shift or Y: a friend joins", "Arrows: move     Right Shift: dash")

UI.Bar("Gems", { value = GVar.gems / Var.needed, offset = Vector2(24, 8), width = 1232, height = 12, color = "#3de" })
label("Level", "top-left", { text = Text("Level ", Var.level), size = 28, color = "#a8fff4" })
label("Wave", "top", { text = Game.Arg.crowd and Text(Object.Count("Monster"), " monsters") or wave, size = 28 })
label("Score", "top-right", { text = GVar.score, size = 28, color = "#ffd76a" })
label("Best", "top-right", { text = Text("Best ", Profile.best), size = 16, offset = Vector2(-24, 58) })
label("Keys", "bottom-left", { text = "WASD or stick: move     Space or A: dash     Esc or Start: pause", size = 15 })
label("Join", "bottom-right", { text = join, size = 15, color = look.accent })
Draw.Box { screen = "center", width = 1280, height = 720, color = "#ff8838", blend = "add", opacity = Var.daylight }

Menu("Ending", {
  title = Var.ending, subtitle = Text("Score ", GVar.score, "     Best ", Profile.best), pauses = true,
  color = look.panel, backdrop = "#0000", accent = look.accent, UI.Button("Play", { text = "Play again" }), "Quit",
})
Menu("Pause", {
  title = "Paused", pauses = true,
  color = look.panel, accent = look.accent, "Resume", UI.Button("Play", { text = "Restart" }), "Quit",
})
When.Input("Pause").IsPressed().Do(Menu.Toggle("Pause"))
On.UI("Resume").Clicked().Do(Menu.Close("Pause"))
