-- A million objects, and the evenness of ticks.
local programs, race, report = require "harness.programs", require "harness.race", require "harness.report"

---@param options Options
local function million(options)
  local few, many, ticks = 10000, options.count or 1000000, options.ticks or 240
  report.heading("Nanoseconds per object per tick, as the count grows.", { "objects", "Ondo", "C", "ratio" })
  for _, name in ipairs { "bounce", "guard" } do
    local ratios = {}
    -- Starting up would swamp so few ticks of the few. But guards are in other states later on, so they run more often.
    local sizes = {
      { count = few, ticks = name == "bounce" and ticks * 25 or ticks, rounds = options.rounds * 3 },
      { count = many, ticks = ticks, rounds = (options.rounds + 1) // 2 },
    }
    for i, size in ipairs(sizes) do
      local times = race(name, { "Ondo", "C" }, size)
      ratios[i] = times.Ondo / times.C
      report.row(name, { size.count, times.Ondo, times.C, ratios[i] })
    end
    report.hold(("%s: times as long as C, with %d objects"):format(name, many), ratios[2], { at_most = ratios[1] })
  end
  local bytes = programs.probe("bounce", 2, { count = many }).bytes
  report.hold("bounce: bytes that the world holds, per object", bytes / many, { at_most = 128 })
end

---@param options Options
local function hitches(options)
  -- The first shots end in tick 51, and from then on their number is constant.
  local RUNS, STEADY_FROM = 5, 61
  local ticks, least, expected = math.max(options.ticks or 1200, STEADY_FROM), {}, nil
  for _ = 1, RUNS do
    local found = programs.probe("shots", ticks, { count = options.count or 10000 })
    expected = expected or found.log[1]
    programs.check(found.log[1], expected, "a later run")
    for i, seconds in ipairs(found.tick) do least[i] = math.min(least[i] or seconds, seconds) end
  end
  local steady = table.move(least, STEADY_FROM, ticks, 1, {})
  table.sort(steady)
  local median, worst = steady[(#steady + 1) // 2], steady[#steady]
  report.heading("Microseconds of real time per steady tick, each the least of five runs.", { "median", "worst" })
  report.row("shots", { median * 1e6, worst * 1e6 })
  report.hold("shots: the worst tick over the median", worst / median, { at_most = 3 })
end

---@type Part[]
return { { name = "million", run = million }, { name = "hitches", run = hitches } }
