-- The tray of parts, the buttons, and the lines that say how things stand.
local Construction = require "ondo.kits.construction"
local parts, puzzles = require "parts", require "puzzles"
local INK, SLATE, CREAM, DIM, GOLD, GREEN = "#191d26", "#2b3240", "#fff1d6", "#9aa4b8", "#f4b92e", "#2f9e63"
local playing = Construction.IsPlaying()
local editing = Not(Or(playing, Build.IsLoading()))

---@param name string
---@param x number pixels from the left
---@param y number pixels from the top
---@param options table for UI.Button
---@param ... table what a click does
local function button(name, x, y, options, ...)
  for key, usual in pairs { width = 106, height = 38, textSize = 16, corner = 8, color = SLATE, textColor = CREAM } do
    options[key] = options[key] or usual
  end
  options.anchor, options.offset, options.accent = "top-left", Vector2(x, y), GOLD
  UI.Button(name, options)
  On.UI(name).Clicked().Do(Audio.Play("Pick"), ...)
end

---@param chosen table a condition
---@return table color
local function lit(chosen) return IfElse(chosen, "#7a5d1c", SLATE) end

UI.Panel("Tray", { anchor = "left", offset = Vector2(0, 0), width = 240, height = 720, corner = 0, color = INK })
UI.Panel("Top", { anchor = "top", offset = Vector2(0, 0), width = 1280, height = 58, corner = 0, color = INK })
UI.Label("Title", { text = "PEGBOARD", offset = Vector2(26, 12), size = 30, color = GOLD })

---@type string|block.Text
local about = "Build what you like. Motors and anchors hold on to the board, and all else falls."
for i, part in ipairs(parts) do
  local x, y = 10 + (i - 1) % 2 * 114, 62 + (i - 1) // 2 * 92
  local holding = Construction.Holding().Is(part.name)
  local missing = Not(Target.Match(Loop.Item().Var.index).Exists())
  local wanted = Object.Within("Plan of " .. part.name, 99).Where(missing).Count()
  button(part.name, x, y, { height = 86, text = "", image = "art/icons.png", columns = 4, rows = 3, frame = i,
    smooth = true, imageSize = 70, color = lit(holding), enabled = editing }, Construction.Choose(part.name))
  UI.Label("Name", { text = part.name, offset = Vector2(x + 7, y + 68), size = 13, layer = 1,
    color = IfElse(holding, CREAM, DIM) })
  UI.Panel("Wanted", { text = wanted, anchor = "top-left", offset = Vector2(x + 81, y + 3), size = 22, corner = 11,
    textSize = 14, color = GOLD, textColor = INK, layer = 1, visible = And(editing, wanted.Above(0)) })
  about = IfElse(holding, part.about, about)
end

local movement = Construction.Movement()
button("Movement", 10, 628, { text = Text("Snap: ", movement), textSize = 13, enabled = editing },
  Construction.SetMovement(IfElse(movement.Is("Grid"), "Free", IfElse(movement.Is("Free"), "Level", "Grid"))))
button("Clear", 124, 628, { enabled = And(editing, Object.Count("Part").Above(0)) },
  History.Record("clear").Do(ForEach("Part").Do(Object.Destroy(Loop.Item()))))

-- An import takes the place of the bench and cannot be undone, so it asks first.
GVar.notice = ""
local import = Build.Load("export").Every(0.15)
local closeMenu = { Menu.Close("Import"), Input.PopMode() }
button("Export", 10, 672, { enabled = editing },
  Build.Save("export"), GVar.notice.Set("Exported as builds/export.json"))
button("Import", 124, 672, { enabled = And(editing, Build.Exists("export")) },
  If(Object.Count("Part").Is(0)).Then(import).Else(Menu.Open("Import"), Input.PushMode("Menu")))
Input.Mode("Menu", { "Pause" })
Menu("Import", { title = "Replace this build?", subtitle = "The one that you exported takes its place.", color = INK,
  textColor = CREAM, accent = GOLD, "Keep", "Replace" })
On.UI("Replace").Clicked().Do(closeMenu, import)
On.UI("Keep").Clicked().Do(closeMenu)
When.Input("Pause").IsPressed().Do(If(Menu.IsOpen("Import")).Then(closeMenu))
When.BuildRefused().Do(GVar.notice.Set(Build.Cause()), Audio.Play("Refuse"))
When.Changed(GVar.notice).Restart().Do(Wait(4).Unscaled(), GVar.notice.Set(""))

local goal = about
for number, puzzle in ipairs(puzzles) do
  local here, x = GVar.bench.Is(number), 124 + 132 * number
  button(puzzle.name, x, 10, { width = 124, color = lit(here) }, GVar.bench.Set(number))
  UI.Panel("Solved", { anchor = "top-left", offset = Vector2(x + 14, 42), width = 96, height = 4, corner = 2, layer = 1,
    color = "#5fe09a", visible = Profile["solved" .. number] })
  goal = IfElse(here, puzzle.about, goal)
end
button("Free play", 652, 10, { width = 124, color = lit(GVar.bench.Is(0)) }, GVar.bench.Set(0))

button("Undo", 850, 10, { width = 84, enabled = And(editing, History.CanUndo()) }, Construction.Undo())
button("Redo", 940, 10, { width = 84, enabled = And(editing, History.CanRedo()) }, Construction.Redo())
button("Delete", 1030, 10, { width = 90, enabled = Construction.Selected().Exists() }, Construction.Delete())
button("Play", 1138, 10, { width = 130, text = IfElse(playing, "Stop", "Play"), textSize = 20,
  color = IfElse(playing, "#c23b34", GREEN) }, If(playing).Then(Construction.Stop()).Else(Construction.Play()))

local complete = And(editing, Target.IsComplete())
local score = Text(Target.CorrectCount(), " of ", Target.Count(), " parts",
  IfElse(Target.ExtraCount().Above(0), Text(", and ", Target.ExtraCount(), " out of place"), ""))
UI.Panel("Goal", { anchor = "top", offset = Vector2(120, 68), width = 912, height = 36, corner = 18, textSize = 17,
  color = IfElse(complete, GREEN, INK), textColor = CREAM,
  text = IfElse(GVar.notice.IsNot(""), GVar.notice, IfElse(complete, "Complete! Press Play, and watch it go.",
    IfElse(And(editing, GVar.bench.Above(0)), Text(goal, "    ", score), goal))) })

local turning = "Scroll: turn     R: quarter turn     "
UI.Label("Hint", { anchor = "bottom", offset = Vector2(120, -20), size = 16, color = CREAM,
  text = IfElse(playing, "Space: stop, and put everything back", IfElse(Construction.Holding().IsNot(""),
    "Click: place     " .. turning .. "Right click: put away", IfElse(Construction.Selected().Exists(),
      "Drag: move     " .. turning .. "Delete: remove     Ctrl+Z: undo",
      "Take a part from the tray, or drag one on the board     Ctrl+Z: undo     Space: play"))) })
