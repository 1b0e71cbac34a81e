-- Games that are compared with other games in Ondo.
local programs, report = require "harness.programs", require "harness.report"

---@class Variant
---@field title string
---@field game string
---@field settings table<string, any>
---@field log number[]? what it must log; an entry that is false must be the same in every variant that has it so
---@field goal Goal? for its time over the first variant's

--- Times the variants in turns, and prints the best of each beside that of the first.
---@param heading string
---@param variants Variant[]
---@param size { count: integer, ticks: integer, rounds: integer }
local function compare(heading, variants, size)
  report.heading(heading, { "ns", "ratio" })
  local best, common = {}, nil
  for _ = 1, size.rounds do
    for i, variant in ipairs(variants) do
      variant.settings.count = size.count
      local found = programs.probe(variant.game, size.ticks, variant.settings)
      for k, expected in ipairs(variant.log or {}) do
        common = common or not expected and found.log[k]
        programs.check(found.log[k], expected or common, variant.title)
      end
      best[i] = math.min(best[i] or math.huge, found.ticks * 1e9 / (size.count * size.ticks))
    end
  end
  for i, variant in ipairs(variants) do
    report.row(variant.title, { best[i], best[i] / best[1] })
    local subject = ("%s, %s: times as long as %s"):format(variant.game, variant.title, variants[1].title)
    if variant.goal then report.hold(subject, best[i] / best[1], variant.goal) end
  end
end

---@param options Options
local function rules(options)
  local size = { count = options.count or 10000, ticks = options.ticks or 600, rounds = options.rounds }
  local strikes = { size.count * size.ticks }
  compare("Restarting an action on every tick.", {
    { title = "5 rules", game = "rules", settings = { rules = 5 }, log = strikes },
    { title = "500 rules", game = "rules", settings = { rules = 500 }, log = strikes },
  }, size)
end

---@param options Options
local function rare(options)
  -- In 1,000 ticks each object has its turn once.
  local size = { count = options.count or 10000, ticks = 1000, rounds = options.rounds * 2 }
  local log, goal = { false, size.count }, { at_most = 1.25 }
  compare("Guard, with blocks that one object in 1,000 reaches on each tick.", {
    { title = "plain", game = "guard", settings = {}, log = { false } },
    { title = "Var", game = "guard", settings = { rare = "own" }, log = log },
    { title = "GVar", game = "guard", settings = { rare = "global" }, log = log, goal = goal },
    { title = "empty Call", game = "guard", settings = { rare = "empty" }, log = log, goal = goal },
    { title = "Call", game = "guard", settings = { rare = "call" }, log = log },
  }, size)
end

---@param options Options
local function sleepers(options)
  local size = { count = options.count or 100000, ticks = 600, rounds = options.rounds }
  local log, goal = { math.min(size.count, size.ticks // 6) }, { at_most = 0.05 }
  compare(("%d objects that sleep, beside as many that bounce."):format(size.count), {
    { title = "bounce", game = "bounce", settings = {} },
    { title = "On.Ready", game = "sleepers", settings = { way = "ready" }, log = log, goal = goal },
    { title = "On.Update", game = "sleepers", settings = { way = "update" }, log = log, goal = goal },
    { title = "On.After", game = "sleepers", settings = { way = "after" }, log = log, goal = goal },
    { title = "On.Every", game = "sleepers", settings = { way = "every" }, log = log, goal = goal },
  }, size)
end

---@param options Options
local function undo(options)
  local size = { count = 100, ticks = options.ticks or 600, rounds = options.rounds }
  local steps = { size.count * size.ticks }
  compare("A step of the history that changes one object.", {
    { title = "100 objects", game = "undo", settings = { crowd = 100 }, log = steps },
    { title = "100,000", game = "undo", settings = { crowd = 100000 }, log = steps },
  }, size)
end

---@type Part[]
return {
  { name = "rules", run = rules },
  { name = "rare", run = rare },
  { name = "sleepers", run = sleepers },
  { name = "undo", run = undo },
}
