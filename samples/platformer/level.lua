-- The level is this map. Each character is a cell of one unit, and its object stands at the middle of the cell's floor.
local MAP = [[
                                                                                  ooo


                                                                                  ===
                                 oooo                                 o                   oo  o
                                 ====                              o        B  L " T   w            oob
                     oo                         oo              o           ##########    "        ====
                    o  o    oo                 ====                         ##########   ####               G  T
T                          ====          oo                                 ##########   ####          s #######
##        o o    T                            "   b    L  A                 ##########   ####   ################
## "  H    "  #######    "    s     T    ==  ##############                 ##########   ####   ################
#####################   ###############      ##############                 ##########   ####   ################
#####################   ###############      ##############                 ##########   ####   ################
#####################   ###############      ##############                 ##########   ####   ################
#####################   ###############      ##############                 ##########   ####   ################
]]

local LEGEND = {
  ["#"] = "Ground", ["="] = "Plank", T = "Tree", ['"'] = "Bush", o = "Coin", L = "Lantern", G = "Goal",
  H = "Hero", s = "Slime", b = "Beetle", w = "Wasp", A = "WestStation", B = "EastStation",
}
local SKY_HEIGHT = 20

local rows, width = {}, 0
for row in MAP:gmatch("(.-)\n") do
  table.insert(rows, 1, row) -- y is up
  width = math.max(width, #row)
end

---Picks a tile's picture by the sides on which it ends: 1 for the left, 2 for the right and 4 for the top.
---Each multiple of 8 is another variant.
---@param x integer
---@param y integer
---@return integer frame
local function tileFrame(x, y)
  local function endsAt(dx, dy)
    local column = math.max(1, math.min(width, x + dx))
    return (rows[y + dy] or ""):sub(column, column) ~= rows[y]:sub(x, x) and 1 or 0
  end
  return 1 + endsAt(-1, 0) + 2 * endsAt(1, 0) + 4 * endsAt(0, 1) + 8 * math.random(0, 7)
end

-- This loop is plain Lua, so it runs once, at load. What it leaves is a list of blocks.
local spawns = {}
for y, row in ipairs(rows) do
  for x, symbol in row:gmatch("()(%S)") do
    local script = LEGEND[symbol] or error("the map's legend has no " .. symbol)
    local spawn = Prefab.Instantiate(script).At(Vector2(x - 0.5, y - 1))
    if script == "Ground" or script == "Plank" then spawn = spawn.With { frame = tileFrame(x, y) } end
    spawns[#spawns + 1] = spawn
  end
end

GVar.levelWidth = width
On.Ready().Do(
  spawns,
  Prefab.Instantiate("Carriage"),
  GVar.allCoins.Set(Object.Count("Coin")),
  Camera.SetBounds(Vector2.zero, Vector2(width, SKY_HEIGHT))
)
