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
