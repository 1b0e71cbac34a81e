-- The counters, the controls and the menus. Each level shows its own name and best score.
local INK, CREAM, GOLD, DIM = "#14162b", "#ffe9c4", "#ffc94a", "#565e8a"
local score = Text("Moves ", GVar.moves, "     Pushes ", GVar.pushes)

UI.Label("Score", { text = score, anchor = "top-right", size = 30, color = CREAM })
UI.Label("Placed", { text = Text("Crates ", GVar.placed, " / ", GVar.goals.Count()), anchor = "top-right",
  offset = Vector2(-24, 64), size = 20, color = "#5ff2b0" })
UI.Label("Title", { text = "NIGHT SHIFT", anchor = "top", size = 22, offset = Vector2(0, 30), color = GOLD })

for place, hint in ipairs {
  { "Arrows  move", CREAM },
  { Text(Input.Label("Undo"), "  undo ", History.UndoLabel()), IfElse(History.CanUndo(), CREAM, DIM) },
  { Text(Input.Label("Redo"), "  redo ", History.RedoLabel()), IfElse(History.CanRedo(), CREAM, DIM) },
  { Text(Input.Label("Restart"), "  restart"), CREAM },
} do
  UI.Panel("Hint", { text = hint[1], textColor = hint[2], textSize = 18, width = 250, height = 42, corner = 12,
    anchor = "bottom", offset = Vector2(262 * (place - 2.5), -18), color = "#0b0c1acc" })
end

Menu("Solved", { title = "Level complete", subtitle = score, color = INK, textColor = CREAM, accent = GOLD,
  "Next level", "Try again" })
Menu("Finished", { title = "Every crate is home", subtitle = "The shift is over. Can you match every par?",
  color = INK, textColor = CREAM, accent = GOLD, "Play again", "Try again", "Quit" })
On.UI("Play again").Clicked().Do(Scene.Load("Level 1"))
On.UI("Quit").Clicked().Do(Game.Quit())
