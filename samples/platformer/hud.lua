-- Everything that is on the screen and not in the world.
local INK, SHADE, CREAM, GOLD = "#1d2b45", "#1d2b45bf", "#fff6e0", "#ffd447"

UI.Panel("Status", { anchor = "top-left", width = 340, height = 60, corner = 16, color = SHADE })
for life = 1, 3 do
  Draw.Sprite { image = "art/heart.png", columns = 2, frame = IfElse(GVar.lives.AtLeast(life), 1, 2),
    screen = "top-left", offset = Vector2(16 + 44 * life, 54), height = 48, layer = 1 }
end
Draw.Sprite { image = "art/coin.png", columns = 6, frame = 1, screen = "top-left", offset = Vector2(214, 54),
  height = 48, layer = 1 }
UI.Label("Coins", {
  text = Text(GVar.coins, " / ", GVar.allCoins), offset = Vector2(240, 39), size = 26, color = CREAM, layer = 1,
})

-- The title hangs over the start of the level, and fades as the hero leaves it.
local nearStart = Math.Clamp((17 - Object.First("Hero").Position().x) / 6, 0, 1)
Draw.Sprite { image = "art/title.png", screen = "top", offset = Vector2(0, 150), height = 168, opacity = nearStart }
UI.Panel("Controls", {
  text = Text(Input.Label("Move"), "  run      ", Input.Label("Jump"), "  jump      ", Input.Label("Call"),
    "  call      ", Input.Label("Pause"), "  pause"),
  anchor = "bottom", offset = Vector2(0, -8), corner = 12, color = SHADE, textSize = 18,
})

---@param name string
---@param title string
---@param firstButton string
local function menu(name, title, firstButton)
  Menu(name, {
    title = title, subtitle = Text(GVar.coins, " of ", GVar.allCoins, " coins"), pauses = name == "Paused",
    color = INK, textColor = CREAM, accent = GOLD, backdrop = "#1d2b4566", firstButton, "Quit",
  })
end
menu("Paused", "Paused", "Resume")
menu("Won", "Home at last!", "Play again")
menu("Lost", "Out of lives", "Play again")
