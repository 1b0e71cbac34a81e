-- What scripts/bench runs: compare.lua BUILD_DIR [PART...] [--count N] [--ticks N] [--rounds N]
local here = arg[0]:match("^(.*)/") or "."
package.path = here .. "/?.lua;" .. package.path
local programs, report = require "harness.programs", require "harness.report"
programs.bench, programs.build = here, arg[1]

---@class Options
---@field count integer? objects, in place of the part's own number
---@field ticks integer? likewise
---@field rounds integer

---@class Part
---@field name string
---@field run fun(options: Options) prints its figures, and raises an error if a checksum is wrong
---@field on_request boolean? it runs only when it is named

---@type Part[]
local parts = {}
for _, module in ipairs { "workloads", "variants", "scale", "loading", "builds", "programs" } do
  for _, part in ipairs((require("parts." .. module))) do parts[#parts + 1] = part end
end

---@return Part[] chosen
---@return Options
local function read_arguments()
  local by_name, names = {}, {}
  for i, part in ipairs(parts) do by_name[part.name], names[i] = part, part.name end
  local chosen, options = {}, { rounds = 9 }
  local takes_number = { ["--count"] = "count", ["--ticks"] = "ticks", ["--rounds"] = "rounds" }
  local i = 2
  while arg[i] do
    local number = tonumber((arg[i + 1] or ""):match("^[1-9]%d*$") or "")
    if by_name[arg[i]] then
      chosen[#chosen + 1], i = by_name[arg[i]], i + 1
    elseif takes_number[arg[i]] and number then
      options[takes_number[arg[i]]], i = number, i + 2
    else
      io.stderr:write("usage: scripts/bench [PART...] [--count N] [--ticks N] [--rounds N]\n")
      io.stderr:write("parts: ", table.concat(names, " "), "\n")
      os.exit(2)
    end
  end
  if #chosen > 0 then return chosen, options end
  for _, part in ipairs(parts) do chosen[#chosen + 1] = not part.on_request and part or nil end
  return chosen, options
end

local chosen, options = read_arguments()
local all_agree = true
io.stdout:setvbuf("line")
for _, part in ipairs(chosen) do
  local agreed, mistake = pcall(part.run, options)
  if not agreed then io.stderr:write(("%s: error: %s\n"):format(part.name, mistake)) end
  all_agree = all_agree and agreed
end
report.goals()
if all_agree then print("\nAll checksums agree to nine digits.") end
os.exit(all_agree)
