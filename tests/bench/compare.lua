-- What scripts/bench runs: compare.lua BUILD_DIR [WORKLOAD...] [--count N] [--ticks N] [--rounds N]
local here, build = arg[0]:match("^(.*)/") or ".", arg[1]

---@class Workload
---@field name string of its game in games/, and of its function in plain.lua and native.c
---@field count integer objects
---@field ticks integer
---@field in_c boolean
---@field alone boolean? it has no game here, but is a C program of its name
---@field sample string? that program measures this sample
---@field settings string[]? it has no baselines, but is run with each of these --set values

---@type Workload[]
local workloads = {
  { name = "bounce", count = 10000, ticks = 1200, in_c = true },
  { name = "shots", count = 10000, ticks = 1200, in_c = true },
  { name = "ledger", count = 10000, ticks = 1200, in_c = true },
  { name = "guard", count = 10000, ticks = 1200, in_c = true },
  { name = "swarm", count = 10000, ticks = 600, in_c = false },
  { name = "soloists", count = 200, ticks = 30000, in_c = false },
  { name = "springs", count = 10000, ticks = 600, in_c = true },
  { name = "orbits", count = 10000, ticks = 600, in_c = true },
  { name = "homing", count = 10000, ticks = 600, in_c = true },
  { name = "routines", count = 10000, ticks = 600, in_c = true },
  { name = "rules", count = 10000, ticks = 600, in_c = false, settings = { "rules=5", "rules=500" } },
  { name = "time", count = 10000, ticks = 0, in_c = false, alone = true, sample = "arena" },
  { name = "hosting", count = 10000, ticks = 0, in_c = false, alone = true },
}

--- A short run is repeated until it has had this much of each round, since noise weighs more on it.
local SECONDS_PER_TURN = 0.2

---@alias Command fun(workload: Workload, ticks: integer): any[]? its words, or nil if it lacks that workload

---@param option string?
---@param value string?
---@return Command
local function ondo(option, value)
  return function(workload, ticks)
    local game, count = ("%s/games/%s.lua"):format(here, workload.name), "count=" .. workload.count
    return { build .. "/ondo", "run", game, "--headless", "--ticks", ticks, "--set", count, option, value }
  end
end

---@param interpreter string
---@return Command
local function plain(interpreter)
  return function(workload, ticks)
    return { interpreter, here .. "/plain.lua", workload.name, workload.count, ticks }
  end
end

---@type Command
local function native(workload, ticks)
  return workload.in_c and { build .. "/tests/bench/native", workload.name, workload.count, ticks } or nil
end

---@type { name: string, command: Command }[]
local runners = {
  { name = "Ondo", command = ondo() },
  { name = "portable", command = ondo("--portable") },
  { name = "no-batch", command = ondo("--no-batch") },
  { name = "Lua 5.4", command = plain("lua5.4") },
  { name = "LuaJIT", command = plain("luajit") },
  { name = "C", command = native },
}

---@param workload Workload
---@return { name: string, command: Command }[]
local function runners_of(workload)
  if not workload.settings then return runners end
  local own = {}
  for i, setting in ipairs(workload.settings) do own[i] = { name = setting, command = ondo("--set", setting) } end
  return own
end

--- Runs a command once.
---@param words any[]
---@return number seconds
---@return number checksum
local function run(words)
  local quoted = {}
  for i, word in ipairs { build .. "/tests/bench/cputime", table.unpack(words) } do
    quoted[i] = "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
  end
  local pipe = assert(io.popen(table.concat(quoted, " ")))
  local checksum, seconds = pipe:read("n", "n")
  if not (pipe:close() and seconds) then error("this failed: " .. table.concat(words, " "), 0) end
  return seconds, checksum
end

--- The processor time of each runner that has the workload, in nanoseconds per object per tick. Runners take turns, so
--- that a slow spell of the machine falls on all of them.
---@param workload Workload
---@param rounds integer
---@return table<string, number>
local function measure(workload, rounds)
  local full, idle, first_checksum = {}, {}, nil
  for _ = 1, rounds do
    for _, runner in ipairs(runners_of(workload)) do
      local name, words, spent = runner.name, runner.command(workload, workload.ticks), 0
      while words and spent < SECONDS_PER_TURN do
        local seconds, checksum = run(words)
        first_checksum = first_checksum or checksum
        if math.abs(checksum - first_checksum) > 1e-9 * math.abs(first_checksum) then
          error(("the checksum is %.14g in %s, but %.14g in Ondo"):format(checksum, name, first_checksum), 0)
        end
        local start_up = run(assert(runner.command(workload, 0)))
        full[name], idle[name] = math.min(full[name] or seconds, seconds), math.min(idle[name] or start_up, start_up)
        spent = spent + seconds + start_up
      end
    end
  end
  local times = {}
  for name, seconds in pairs(full) do times[name] = (seconds - idle[name]) * 1e9 / (workload.count * workload.ticks) end
  return times
end

--- A time that is not above zero was lost in the noise of start-up.
---@param time number?
---@param divisor number?
---@return string
local function figure(time, divisor)
  if not (time and divisor) then return "-" end
  if time <= 0 or divisor <= 0 then return "too short" end
  local value = time / divisor
  return (value < 10 and "%.2f" or "%.1f"):format(value)
end

---@param name string
---@param cells any[]
local function print_row(name, cells)
  print(("%-9s" .. ("%10s"):rep(#cells)):format(name, table.unpack(cells)))
  io.flush()
end

local function print_heading()
  print("Nanoseconds of processor time per object per tick, net of start-up; the best of several runs.")
  print("The last three columns are ratios: above 1, Ondo is the faster.\n")
  local cells = { "objects" }
  for i, runner in ipairs(runners) do cells[i + 1] = runner.name end
  print_row("workload", table.move({ "x Lua", "x LuaJIT", "x C" }, 1, 3, #cells + 1, cells))
end

---@param workload Workload
---@param times table<string, number>
local function print_times(workload, times)
  if workload.settings then
    local first, second = table.unpack(workload.settings)
    local line = "%-9s%10d   %s with %s, %s with %s: %s times as long"
    print(line:format(workload.name, workload.count, figure(times[first], 1), first, figure(times[second], 1), second,
      figure(times[second], times[first])))
    return
  end
  local cells = { workload.count }
  for i, runner in ipairs(runners) do cells[i + 1] = figure(times[runner.name], 1) end
  for _, rival in ipairs { "Lua 5.4", "LuaJIT", "C" } do cells[#cells + 1] = figure(times[rival], times.Ondo) end
  print_row(workload.name, cells)
end

---@param workload Workload
local function run_alone(workload)
  print()
  io.flush()
  local words = { build .. "/tests/bench/" .. workload.name, workload.count }
  if workload.sample then table.insert(words, 2, ("%s/../../samples/%s"):format(here, workload.sample)) end
  for i, word in ipairs(words) do words[i] = "'" .. tostring(word):gsub("'", [['\'']]) .. "'" end
  if not os.execute(table.concat(words, " ")) then error("it did not finish", 0) end
end

---@return Workload[] chosen
---@return table<string, integer> numbers by option
local function read_arguments()
  local by_name, names = {}, {}
  for i, workload in ipairs(workloads) do by_name[workload.name], names[i] = workload, workload.name end
  local chosen, numbers, takes_number = {}, {}, { ["--count"] = true, ["--ticks"] = true, ["--rounds"] = true }
  local i = 2
  while arg[i] do
    local number = tonumber((arg[i + 1] or ""):match("^[1-9]%d*$") or "")
    if by_name[arg[i]] then
      chosen[#chosen + 1], i = by_name[arg[i]], i + 1
    elseif takes_number[arg[i]] and number then
      numbers[arg[i]], i = number, i + 2
    else
      io.stderr:write("usage: scripts/bench [WORKLOAD...] [--count N] [--ticks N] [--rounds N]\n")
      io.stderr:write("workloads: ", table.concat(names, " "), "\n")
      os.exit(2)
    end
  end
  return #chosen > 0 and chosen or workloads, numbers
end

local chosen, numbers = read_arguments()
local all_agree = true
print_heading()
for _, workload in ipairs(chosen) do
  workload.count, workload.ticks = numbers["--count"] or workload.count, numbers["--ticks"] or workload.ticks
  local agreed, outcome = pcall(workload.alone and run_alone or measure, workload, numbers["--rounds"] or 3)
  if not agreed then
    io.stderr:write(("%s: error: %s\n"):format(workload.name, outcome))
  elseif outcome then
    print_times(workload, outcome)
  end
  all_agree = all_agree and agreed
end
if all_agree then print("\nAll checksums agree to nine digits.") end
os.exit(all_agree)
