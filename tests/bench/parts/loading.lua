-- Load time, as games of each shape in games/shapes.lua grow.
local programs, report = require "harness.programs", require "harness.report"

local SIZES = { 1000, 10000, 100000 }
--- Ten times the blocks would take ten times as long for each if loading were quadratic. Caches account for this much.
local LINEAR = { at_most = 2 }

---@param shapes string[]
---@param options Options
local function measure(shapes, options)
  report.heading("Microseconds of load time per block, net of an empty game's.", SIZES)
  local empty = math.huge
  for _ = 1, options.rounds * 3 do empty = math.min(empty, programs.probe("shapes", 0, {}).load) end
  for _, shape in ipairs(shapes) do
    local times = {}
    for _ = 1, (options.rounds + 1) // 2 do
      for i, blocks in ipairs(SIZES) do
        local found = programs.probe("shapes", 2, { shape = shape, blocks = blocks })
        programs.check(found.log[1], found.log[2], shape)
        times[i] = math.min(times[i] or math.huge, (found.load - empty) * 1e6 / blocks)
      end
    end
    report.row(shape, times)
    report.hold(("loading %s: per block, 100,000 over 10,000"):format(shape), times[3] / times[2], LINEAR)
  end
end

local hardest = { "handler", "inference", "switches", "neighbours", "actors", "actions" }

---@type Part[]
return {
  { name = "loading", run = function(options) measure(hardest, options) end },
  {
    name = "shapes",
    run = function(options) measure(programs.probe("shapes", 0, {}).log, options) end,
    on_request = true,
  },
}
