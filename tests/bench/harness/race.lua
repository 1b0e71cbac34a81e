-- Times one workload in Ondo and in its baselines.
local programs = require "harness.programs"

--- A short run is repeated until it has had this much of each round, since noise weighs more on it.
local SECONDS_PER_TURN = 0.1

---@alias Runner fun(workload: string, count: integer, ticks: integer): any[] the words of its command

---@param option string?
---@return Runner
local function ondo(option)
  return function(workload, count, ticks)
    local game, setting = programs.game(workload), "count=" .. count
    return { programs.build .. "/ondo", "run", game, "--headless", "--ticks", ticks, "--set", setting, option }
  end
end

---@param interpreter string
---@param file string
---@return Runner
local function lua(interpreter, file)
  return function(...) return { interpreter, programs.bench .. "/" .. file, ... } end
end

---@type table<string, Runner>
local runners = {
  Ondo = ondo(),
  portable = ondo("--portable"),
  ["no-batch"] = ondo("--no-batch"),
  ["Lua 5.4"] = lua("lua5.4", "plain.lua"),
  LuaJIT = lua("luajit", "plain.lua"),
  FFI = lua("luajit", "structs.lua"),
  C = function(...) return { programs.built("native"), ... } end,
}

--- Runners take turns, so that a slow spell of the machine falls on all of them.
---@param workload string
---@param names string[] of runners
---@param size { count: integer, ticks: integer, rounds: integer }
---@return table<string, number> nanoseconds of processor time per object per tick, net of start-up, by runner
return function(workload, names, size)
  local full, idle, expected = {}, {}, nil
  for _ = 1, size.rounds do
    for _, name in ipairs(names) do
      local spent = 0
      while spent < SECONDS_PER_TURN do
        local seconds, checksum = programs.time(runners[name](workload, size.count, size.ticks))
        expected = expected or checksum
        programs.check(checksum, expected, name)
        local start_up = programs.time(runners[name](workload, size.count, 0))
        full[name], idle[name] = math.min(full[name] or seconds, seconds), math.min(idle[name] or start_up, start_up)
        spent = spent + seconds + start_up
      end
    end
  end
  local times = {}
  for name, seconds in pairs(full) do times[name] = (seconds - idle[name]) * 1e9 / (size.count * size.ticks) end
  return times
end
