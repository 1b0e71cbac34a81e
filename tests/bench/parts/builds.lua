-- Loading a build of joined parts, and checking it against a target.
local programs, report = require "harness.programs", require "harness.report"

local FEW, MANY = 500, 5000
--- As in games/chains.lua.
local LENGTH, LOADS = 50, 8

--- Lowers `best` to what one run gives, in milliseconds.
---@param parts integer
---@param bodies integer 1 or 0
---@param best table<string, number>
local function measure(parts, bodies, best)
  local output = programs.output { programs.built("building"), programs.game("chains"), parts, bodies }
  local checksum, load, ordinary, check = output:match("^(%S+)%s+(%S+) (%S+) (%S+)")
  programs.check(assert(tonumber(checksum)), LOADS * (2 * parts - parts // LENGTH), "chains")
  for name, seconds in pairs { load = load, ordinary = ordinary, check = check } do
    best[name] = math.min(best[name] or math.huge, seconds * 1e3)
  end
end

---@param name string
---@param few number
---@param many number
---@return number ratio
local function row(name, few, many)
  report.row(name, { few, many, many / few })
  return many / few
end

---@param options Options
local function run(options)
  for bodies, title in ipairs { "without", "with" } do
    local few, many = {}, {}
    for _ = 1, options.rounds do
      measure(FEW, bodies - 1, few)
      measure(MANY, bodies - 1, many)
    end
    report.heading(("Milliseconds for a build %s bodies."):format(title), { FEW, MANY, "ratio" })
    local ratio = row("load", few.load - few.ordinary, many.load - many.ordinary)
    if title == "with" then row("and 2 steps", few.load, many.load) end
    row("check", few.check, many.check)
    report.hold(("loading 5,000 parts over 500, %s bodies"):format(title), ratio, { at_most = 12 })
  end
end

---@type Part[]
return { { name = "builds", run = run } }
