local harness = require "support.harness"

local bench = harness.root .. "/tests/bench/"

local names = { "bounce", "guard", "shots", "ledger", "swarm", "soloists", "springs", "orbits", "homing", "routines" }

describe("the workload", function()
  for _, name in ipairs(names) do
    it(name .. " computes what plain Lua does", function()
      local folder <close> = harness.folder()
      local count, ticks = 300, 200
      local expected = assert(tonumber(folder:run { "lua5.4", bench .. "plain.lua", name, count, ticks }.out))
      local game = bench .. "games/" .. name .. ".lua"
      local result = folder:ondo("run", game, "--headless", "--ticks", ticks, "--set", "count=" .. count)
      assert.same({ "", 0 }, { result.err, result.status })
      assert.near(expected, tonumber(result.out), expected * 1e-9)
    end)
  end
end)

--- The numbers that a game logs.
local function logged(game, ticks, ...)
  local folder <close> = harness.folder()
  local words = { "run", bench .. "games/" .. game .. ".lua", "--headless", "--ticks", ticks }
  for _, setting in ipairs { ... } do table.move({ "--set", setting }, 1, 2, #words + 1, words) end
  local result, lines = folder:ondo(table.unpack(words)), {}
  assert.same({ "", 0 }, { result.err, result.status })
  for line in result.out:gmatch("[^\n]+") do lines[#lines + 1] = tonumber(line) or line end
  return lines
end

describe("the benchmark", function()
  it("of rare blocks reaches them once in 1,000 ticks, and leaves the guards as they were", function()
    local plain = logged("guard", 1000, "count=300")[1]
    for _, way in ipairs { "own", "global", "empty", "call" } do
      assert.same({ plain, 300 }, logged("guard", 1000, "count=300", "rare=" .. way))
    end
  end)

  it("of sleepers wakes ten each second", function()
    for _, way in ipairs { "ready", "update", "after", "every" } do
      assert.same({ 20 }, logged("sleepers", 120, "count=300", "way=" .. way))
    end
  end)

  it("of undo takes every step", function() assert.same({ 15 }, logged("undo", 3, "count=5")) end)

  it("of load time runs every part of each shape", function()
    local shapes = logged("shapes", 0)
    assert.is_true(#shapes > 10)
    for _, shape in ipairs(shapes) do
      local sum, parts = table.unpack(logged("shapes", 2, "blocks=600", "shape=" .. shape))
      assert.same({ shape, parts }, { shape, sum })
      assert.is_true(parts > 10)
    end
  end)
end)
