-- A case is a game in one file whose comments say how to run it and what it must print. See docs/testing.md.
local harness = require "support.harness"

local case = {}

local modes = { { name = "batched" }, { name = "--no-batch", "--no-batch" }, { name = "--portable", "--portable" } }

local function whole_number(text) return assert(text:match("^%s*(%d+)%s*$"), "not a whole number: " .. text) end

local directives = {}

function directives.ticks(parsed, text) parsed.ticks = whole_number(text) end
function directives.exit(parsed, text) parsed.status = tonumber((whole_number(text))) end
function directives.at(parsed, event) table.insert(parsed.files["timeline.txt"], event) end
function directives.stderr(parsed, text) table.insert(parsed.diagnostics, text) end

function directives.resume(parsed, text) table.insert(parsed.resumes, tonumber((whole_number(text)))) end

function directives.args(parsed, words)
  for word in words:gmatch("%S+") do table.insert(parsed.options, word) end
end

function directives.file(parsed, name)
  parsed.current_file = {}
  parsed.files[name] = parsed.current_file
end

local function parse(source)
  local parsed = { ticks = 1, status = 0, options = {}, resumes = {}, output = {}, diagnostics = {}, current_file = {} }
  parsed.files = { ["main.lua"] = parsed.current_file, ["timeline.txt"] = {} }
  for _, line in ipairs(harness.lines(source)) do
    local word, rest = line:match("^%-%-! (%S+) ?(.*)")
    if word then assert(directives[word], "unknown directive: " .. line)(parsed, rest) end
    if line:sub(1, 3) == "-->" then table.insert(parsed.output, line:sub(5)) end
    -- Directives stay in their file, so that a diagnostic's line number is the one that an editor shows.
    if word ~= "file" then table.insert(parsed.current_file, line) end
  end
  return parsed
end

local function joined(lines) return #lines > 0 and table.concat(lines, "\n") .. "\n" or "" end

local function run_once(folder, parsed, ticks, ...)
  local words = { harness.ondo, "run", ".", "--headless", "--timeline", "timeline.txt", "--ticks", ticks, ... }
  return folder:run(table.move(parsed.options, 1, #parsed.options, #words + 1, words))
end

local function run(parsed, mode)
  local folder <close> = harness.folder()
  for name, lines in pairs(parsed.files) do folder:write(name, joined(lines)) end
  if not mode.resume then return run_once(folder, parsed, parsed.ticks, table.unpack(mode)) end
  local before = run_once(folder, parsed, mode.resume, "--save", "resume.json")
  local after = run_once(folder, parsed, parsed.ticks - mode.resume, "--load", "resume.json")
  local status = math.max(before.status, after.status)
  return { out = before.out .. after.out, err = before.err .. after.err, status = status }
end

local function first_difference(expected, printed)
  local function shown(line) return line and ("%q"):format(line) or "the end" end
  for i = 1, math.max(#expected, #printed) do
    if expected[i] ~= printed[i] then
      return ("line %d of the output: expected %s, got %s"):format(i, shown(expected[i]), shown(printed[i]))
    end
  end
end

local function fault_of_run(parsed, result)
  if result.status ~= parsed.status then return ("exit status %d, expected %d"):format(result.status, parsed.status) end
  for _, text in ipairs(parsed.diagnostics) do
    if not result.err:find(text, 1, true) then return ("standard error lacks %q"):format(text) end
  end
  if #parsed.diagnostics == 0 and (result.err:find("warning:") or result.err:find("error:")) then
    return "an unexpected diagnostic"
  end
  return first_difference(parsed.output, harness.lines(result.out))
end

--- Runs a case in each mode, and returns what is wrong with it, or nil.
function case.fault(source)
  local parsed = parse(source)
  local all = { table.unpack(modes) }
  for _, tick in ipairs(parsed.resumes) do all[#all + 1] = { name = "saved at " .. tick, resume = tick } end
  for _, mode in ipairs(all) do
    local result = run(parsed, mode)
    local fault = fault_of_run(parsed, result)
    if fault then return ("%s: %s\n%s"):format(mode.name, fault, result.err) end
  end
end

return case
