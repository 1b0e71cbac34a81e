-- Loading a build of joined parts, and checking it against a target.
local programs, report = require "harness.programs", require "harness.report"

local FEW, MANY = 500, 5000
--- As in games/chains.lua.
local LENGTH, LOADS = 50, 8

---@param parts integer
---@param bodies integer 1 or 0
---@return number load in milliseconds
---@return number check likewise
local function measure(parts, bodies)
  local output = programs.output { programs.built("building"), programs.game("chains"), parts, bodies }
  local checksum, load, check = output:match("^(%S+)%s+(%S+)%s+(%S+)")
  programs.check(assert(tonumber(checksum)), LOADS * (2 * parts - parts // LENGTH), "chains")
  return load * 1e3, check * 1e3
end

---@param options Options
local function run(options)
  report.heading("Milliseconds to replace a build, and to check it.", { FEW, MANY, "ratio" })
  for bodies = 0, 1 do
    local loads, checks = {}, {}
    for _ = 1, options.rounds do
      for i, parts in ipairs { FEW, MANY } do
        local load, check = measure(parts, bodies)
        loads[i], checks[i] = math.min(loads[i] or load, load), math.min(checks[i] or check, check)
      end
    end
    if bodies == 0 then report.row("check", { checks[1], checks[2], checks[2] / checks[1] }) end
    report.row(bodies == 1 and "with bodies" or "load", { loads[1], loads[2], loads[2] / loads[1] })
    local subject = ("loading 5,000 parts over 500, %s bodies"):format(bodies == 1 and "with" or "without")
    report.hold(subject, loads[2] / loads[1], { at_most = 12 })
  end
end

---@type Part[]
return { { name = "builds", run = run } }
