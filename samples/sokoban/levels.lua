-- Makes a script of each map. The loops are plain Lua and run once, at load. What they leave is a list of blocks.
local maps, rules = require "maps", require "rules"
local FLOOR, WALL, GOAL = 1, 3, 4 -- frames of art/tiles.png

---@param map string
---@return table blocks that build it round the origin
local function build(map)
  local rows, width = {}, 0
  for row in map:gmatch("[^\n]+") do
    table.insert(rows, 1, row) -- y is up
    width = math.max(width, #row)
  end
  local blocks = { GVar.walls.Clear(), GVar.goals.Clear(), GVar.crateStarts.Clear() }
  local function add(...) blocks[#blocks + 1] = { ... } end
  for y, row in ipairs(rows) do
    for x, symbol in row:gmatch("()(%S)") do
      local cell, frame = Vector2(x, y), FLOOR + (x + y) % 2
      local function spawn(script) return Prefab.Instantiate(script).At(cell) end
      if symbol == "#" then frame = WALL add(GVar.walls.Append(cell)) end
      if symbol == "." or symbol == "*" then frame = GOAL add(GVar.goals.Append(cell)) end
      if symbol == "@" then add(GVar.heroStart.Set(cell), spawn("Keeper")) end
      if symbol == "$" or symbol == "*" then
        add(GVar.crateStarts.Append(cell), spawn("Crate").With { index = GVar.crateStarts.Count() })
      end
      add(spawn("Tile").With { frame = frame })
    end
  end
  return { blocks, rules.restart, Camera.SetPosition(Vector2(width + 1, #rows + 1) / 2) }
end

for number, level in ipairs(maps) do
  local best = Profile["best" .. number]
  Profile["best" .. number] = 0

  Script("Level " .. number, function()
    UI.Label("Name", { text = Text(number, " / ", #maps, "   ", level.name), size = 30, color = "#ffe9c4" })
    UI.Label("Best", { text = Text("Par ", level.par, "     Best ", IfElse(best.Is(0), "-", Text(best))),
      offset = Vector2(24, 64), size = 20, color = "#9aa5ce" })

    On.Ready().Do(
      build(level.map),
      WaitUntil(GVar.placed.Is(GVar.goals.Count())),
      If(Or(best.Is(0), GVar.moves.Below(best))).Then(best.Set(GVar.moves)),
      Debug.Log("Level ", number, " solved in ", GVar.moves, " moves and ", GVar.pushes, " pushes"),
      Wait(0.2), Audio.Play("Win"), ForEach(GVar.goals).Do(VFX.Play("Confetti").At(Loop.Item())),
      Wait(0.8), Menu.Open(number < #maps and "Solved" or "Finished")
    )
    On.UI("Next level").Clicked().Do(Scene.Load("Level " .. number % #maps + 1))
    On.UI("Try again").Clicked().Do(Scene.Load("Level " .. number))
  end)
end
