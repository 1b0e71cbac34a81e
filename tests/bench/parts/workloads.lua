-- The workloads, in Ondo and in every baseline that has them.
local race, report = require "harness.race", require "harness.report"

---@class Workload
---@field name string of its game in games/, and of its function in plain.lua, structs.lua and native.c
---@field count integer? objects, if not 10,000
---@field ticks integer
---@field lacks table<string, true>? runners
---@field lua number Ondo must be this many times as fast as Lua 5.4...
---@field luajit number? ...and as LuaJIT...
---@field c number? ...and aims to take at most this many times as long as C

---@type Workload[]
local workloads = {
  { name = "bounce", ticks = 1200, lua = 50, luajit = 3, c = 1.5 },
  { name = "guard", ticks = 1200, lua = 12, luajit = 1.2, c = 2 },
  { name = "shots", ticks = 1200, lua = 20, luajit = 2, c = 2 },
  { name = "ledger", ticks = 1200, lua = 4, luajit = 0.6, c = 4 },
  { name = "swarm", ticks = 600, lua = 12, luajit = 2, lacks = { C = true } },
  { name = "soloists", count = 200, ticks = 30000, lua = 2, lacks = { FFI = true, C = true } },
  { name = "springs", ticks = 600, lua = 30, luajit = 2 },
  { name = "orbits", ticks = 600, lua = 30, luajit = 2 },
  { name = "homing", ticks = 600, lua = 30, luajit = 2 },
  { name = "routines", ticks = 1200, lua = 10, luajit = 1.5 },
}

local runners = { "Ondo", "portable", "no-batch", "Lua 5.4", "LuaJIT", "FFI", "C" }
local columns = { "objects", table.unpack(runners) }

---@param workload Workload
---@param options Options
local function run(workload, options)
  report.heading("Nanoseconds per object per tick. FFI is LuaJIT on an array of C structs.", columns)
  local name, count, entered = workload.name, options.count or workload.count or 10000, {}
  for _, runner in ipairs(runners) do entered[#entered + 1] = not (workload.lacks or {})[runner] and runner or nil end
  local times = race(name, entered, { count = count, ticks = options.ticks or workload.ticks, rounds = options.rounds })

  local cells = { count }
  for i, runner in ipairs(runners) do cells[i + 1] = times[runner] or false end
  report.row(name, cells)
  report.hold(name .. ": times as fast as Lua 5.4", times["Lua 5.4"] / times.Ondo, { at_least = workload.lua })
  if workload.luajit then
    report.hold(name .. ": times as fast as LuaJIT", times.LuaJIT / times.Ondo, { at_least = workload.luajit })
  end
  if workload.c then
    report.hold(name .. ": times as long as C", times.Ondo / times.C, { at_most = workload.c, aim = true })
  end
end

---@type Part[]
local parts = {}
for i, workload in ipairs(workloads) do
  parts[i] = { name = workload.name, run = function(options) run(workload, options) end }
end
return parts
