-- Runs seeded random games, and compares what they print with what a model says.
-- ONDO_SEEDS=FIRST-LAST picks other games than the usual ones.
local harness = require "support.harness"

local property = {}

local function seeds(usual_count)
  local range = os.getenv("ONDO_SEEDS")
  if not range then return 1, usual_count end
  local first, last = range:match("^(%d+)%-?(%d*)$")
  assert(first, "ONDO_SEEDS is a seed, or a range such as 1-5000")
  return tonumber(first), tonumber(last) or tonumber(first)
end

local function first_difference(expected, actual)
  for at = 1, math.max(#expected, #actual) do
    if expected[at] ~= actual[at] then
      local before = table.concat(expected, "\n          ", math.max(1, at - 8), at - 1)
      return ("   after: %s\nexpected: %s\n  actual: %s"):format(before, expected[at], actual[at])
    end
  end
end

local function complaint(folder, game, ...)
  local result = folder:ondo("run", ".", "--headless", "--ticks", game.ticks, ...)
  if result.status ~= 0 then return ("status %d\n%s"):format(result.status, result.err) end
  local lines = harness.lines(result.out)
  if game.arrange then lines = game.arrange(lines) end
  return game.inspect and game.inspect(lines) or game.expected and first_difference(game.expected, lines)
end

--- `generate` gives { source, ticks, expected = lines }, and perhaps `arrange`, which reorders the printed lines, and
--- `inspect`, which returns what is wrong with them and may stand in for `expected`. It gives nil to be asked again.
function property.check(usual_count, generate)
  local folder <close> = harness.folder()
  local first, last = seeds(usual_count)
  local lines = 0
  for seed = first, last do
    math.randomseed(seed)
    local game
    repeat game = generate() until game
    folder:write("main.lua", game.source)
    local wrong = complaint(folder, game) or complaint(folder, game, "--no-batch")
    if wrong then error(("ONDO_SEEDS=%d repeats this:\n%s\nin the game\n%s"):format(seed, wrong, game.source), 0) end
    lines = lines + (game.expected and #game.expected or 1)
  end
  assert(lines > last - first, "the games print next to nothing")
end

--- A list of blocks, one to a line, from tables that have a `text`.
function property.braced(blocks)
  local lines = {}
  for index, block in ipairs(blocks) do lines[index] = "\n  " .. block.text:gsub("\n", "\n  ") .. "," end
  return "{" .. table.concat(lines) .. "\n}"
end

--- A number as Debug.Log shows it.
function property.shown(number)
  if number ~= number then return "nan" end
  return ("%.14g"):format(number == 0 and 0 or number)
end

return property
