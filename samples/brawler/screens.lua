-- The title, and the menus that interrupt or end a game.
Script("Title", function()
  Draw.Box { screen = "center", width = 1280, height = 720, color = "#0c081c90" }
  Draw.Sprite { image = "art/logo.png", screen = "center", offset = Vector2(0, -170), height = 160 }
  Draw.Sprite { image = "art/hero.png", columns = 8, rows = 4, screen = "center", offset = Vector2(0, 20),
    height = 400 }
  Animation.Clip("Idle", { frames = { 1, 2, 3, 4 }, fps = 7 })
  UI.Label("Start", { text = Text("Press ", Input.Label("Attack"), " to fight your way home"), anchor = "bottom",
    offset = Vector2(0, -70), size = 30, shadow = "#000", opacity = 0.75 + 0.25 * Math.Sin(Time.Elapsed() * 300) })
  On.Ready().Do(Animation.Play("Idle"))
  On.Input("Attack").IsPressed().Do(Scene.Load("Stage"))
end)

local score = Text("Score ", GVar.score, "      Best ", Profile.best)

---@param name string
---@param title string
---@param color string
---@param first string The name of its first button.
local function menu(name, title, color, first)
  Menu(name, { title = title, subtitle = score, textColor = color, titleSize = 48, pauses = true,
    color = "#140e28f0", backdrop = "#0c081c90", accent = "#c23377", corner = 4, first, "Quit" })
end
menu("Paused", "Paused", "white", "Resume")
menu("Won", "All aboard!", "#4ff0d2", "Play again")
menu("Lost", "Knocked out", "#ff4f8b", "Play again")

On.UI("Resume").Clicked().Do(Menu.Close("Paused"))
On.UI("Play again").Clicked().Do(Scene.Load("Stage"))
On.UI("Quit").Clicked().Do(Game.Quit())
