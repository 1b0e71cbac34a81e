-- Tries the examples of a page of the manual, from the top, in one folder. docs/testing.md lists the verbs.
local case = require "support.case"
local harness = require "support.harness"
local lfs = require "lfs"

local examples = {}

--- Past the two seconds that many examples wait for.
local TICKS = 130

local BUILD = harness.ondo:match("(.*)/")

--- Stands where the manual says that the command is, and plays headless what would open a window.
local ONDO = ([[
#!/bin/sh
case " $* " in
  *" --headless "*) ;;
  " run "*) set -- "$@" --headless --ticks %d ;;
esac
exec "$ONDO" "$@"
]]):format(TICKS)

local C_FLAGS = '-std=c11 -Wall -Wextra -Wno-missing-field-initializers -Wno-unused-parameter -Wno-unused-function'
  .. ' -Werror -I"$ROOT/src/include" -I"$ROOT/src" $(pkg-config --cflags stb | sed s/-I/-isystem/)'
local C_LIBRARIES = '-L"$BUILD/src" -L"$BUILD/src/chipmunk" -londo-chipmunk -londo -lm'

local function fail(message, ...) error(message:format(...), 0) end

local function shell(folder, script)
  local env = { ONDO = harness.ondo, ROOT = harness.root, BUILD = BUILD }
  env.PATH = folder.path .. "/build:" .. os.getenv("PATH")
  env.LD_LIBRARY_PATH = ("%s/src:%s/src/chipmunk"):format(BUILD, BUILD)
  return folder:run { "sh", "-ec", script, env = env, quotes = true }
end

local function is_clean(result) return result.status == 0 and result.err == "" end

local function succeed(folder, script)
  local result = shell(folder, script)
  if not is_clean(result) then fail("status %d from\n%s\n%s%s", result.status, script, result.out, result.err) end
end

local function printed_by(folder, script) return shell(folder, "exec 2>&1\n" .. script).out end

local function replace_once(text, old, new)
  local first, last = text:find(old, 1, true)
  if not first or text:find(old, first + 1, true) then fail("this must be there just once:\n%s", old) end
  return text:sub(1, first - 1) .. new .. text:sub(last + 1)
end

--- The example in place of the hidden line `...`, or else before the hidden lines.
local function in_context(example)
  if not ("\n" .. example.hidden):find("\n...\n", 1, true) then return example.text .. example.hidden end
  return replace_once("\n" .. example.hidden, "\n...\n", "\n" .. example.text):sub(2)
end

local function play(folder, source)
  folder:write("main.lua", source)
  succeed(folder, "ondo run .")
end

local function patched(source, diff)
  local old, new = {}, {}
  for _, line in ipairs(harness.lines(diff)) do
    local sign, rest = line:sub(1, 1), line:sub(2) .. "\n"
    if sign ~= "+" then old[#old + 1] = rest end
    if sign ~= "-" then new[#new + 1] = rest end
  end
  return replace_once(source, table.concat(old), table.concat(new))
end

--- Each gets the folder and the example, and raises what is wrong. A fence without a verb goes by its language.
local verbs, languages = {}, {}

function languages.lua(folder, example) play(folder, in_context(example)) end

function languages.diff(folder, example) play(folder, patched(folder:read("main.lua"), example.text)) end

function languages.c(folder, example)
  local source = in_context(example)
  folder:write("example.c", "#include <ondo.h>\n" .. source)
  if not source:find("int main(", 1, true) then return succeed(folder, "cc -fsyntax-only example.c " .. C_FLAGS) end
  succeed(folder, ("cc -o example example.c %s %s\n./example"):format(C_FLAGS, C_LIBRARIES))
end

--- So that a new fence about installing or building is never run by accident.
local function refuse_other_programs(commands)
  local harmless = { ondo = true, ["build/ondo"] = true, busted = true, cd = true, mkdir = true, diff = true }
  for program in commands:gsub("\\\n", " "):gmatch("([^%s;&|]+)[^\n;&|]*") do
    if not harmless[program] then fail("no test covers `%s`; see docs/testing.md#the-manual", program) end
  end
end

function languages.sh(folder, example)
  refuse_other_programs(example.text)
  succeed(folder, in_context(example))
end

function languages.console(folder, example)
  local shown = {}
  for command in ("\n" .. example.text):gmatch("\n%$ ([^\n]*)") do
    refuse_other_programs(command)
    shown[#shown + 1] = "$ " .. command .. "\n" .. printed_by(folder, command)
  end
  if table.concat(shown) ~= example.text then fail("it really goes:\n%s", table.concat(shown)) end
end

function verbs.setup(folder, example)
  if example.text then fail("a setup tries no fence, so leave a blank line after it") end
  succeed(folder, example.hidden)
end

function verbs.append(folder, example) play(folder, folder:read("main.lua") .. "\n" .. example.text) end

function verbs.mistake(folder, example)
  local is_diff = example.language == "diff"
  folder:write("main.lua", is_diff and patched(folder:read("main.lua"), example.text) or in_context(example))
  if shell(folder, "ondo check .").err == "" then fail("Ondo finds no mistake in it") end
end

function verbs.file(folder, example)
  local reader = example.hidden ~= "" and example.hidden or "ondo run ."
  folder:write(example.argument, "} damaged\n")
  if is_clean(shell(folder, reader)) then fail("nothing reads %s", example.argument) end
  folder:write(example.argument, example.text)
  succeed(folder, reader)
end

function verbs.output(folder, example)
  local printed, at = "\n" .. printed_by(folder, example.hidden), 1
  for _, line in ipairs(harness.lines(example.text)) do
    at = select(2, printed:find("\n" .. line .. "\n", at, true)) or fail("%q is not next in:%s", line, printed)
  end
end

function verbs.host(_, example)
  local world <close> = require("ondo").world { files = { ["main.lua"] = in_context(example) } }
  local signature, pending = example.argument:gsub("^pending ", "")
  world:register(signature, function() end, { pending = pending == 1 })
  local complaint = world:load("main.lua"):tick(TICKS):diagnostics()[1]
  if complaint then fail("%s", complaint.message) end
end

function verbs.spec(folder, example)
  folder:write("example_spec.lua", in_context(example))
  succeed(folder, 'lua5.4 "$ROOT/tests/spec/run.lua" example_spec.lua')
end

function verbs.case(_, example)
  local fault = case.fault(example.text)
  if fault then fail("%s", fault) end
end

--- A line may end a list sooner than the file's does.
function verbs.from(_, example)
  local original = harness.read(example.argument)
  for line in example.text:gmatch("%S[^\n]*") do
    if not original:find(line:gsub("%]?,?$", "", 1), 1, true) then fail("%s lacks %q", example.argument, line) end
  end
end

function verbs.unrun(folder, example)
  if example.language ~= "sh" or example.argument == "" then fail("only shell commands go unrun, with a reason") end
  folder:write("example.sh", example.text)
  succeed(folder, "sh -n example.sh")
  for top, rest in example.text:gmatch("%f[%w/](%l+)(/[%w_./-]+)") do
    local is_ours = top == "scripts" or top == "samples" or top == "tests"
    if is_ours and not lfs.attributes(top .. rest) then fail("there is no %s%s", top, rest) end
  end
end

function verbs.diagram(_, example)
  if not example.text:find("─", 1, true) then fail("a diagram is drawn with lines") end
end

local function try(folder, example)
  local has_verb = example.verb and example.verb ~= ""
  local check = has_verb and verbs[example.verb] or not has_verb and languages[example.language]
  if not example.text and check ~= verbs.setup then fail("no fence follows this comment") end
  if not check then fail("no test covers this example; see docs/testing.md#the-manual") end
  check(folder, example)
end

--- What is wrong with a parsed page's examples, as a list of "LINE: fault".
function examples.faults(page)
  if #page.examples == 0 then return {} end
  local folder <close> = harness.folder { ["build/ondo"] = ONDO }
  succeed(folder, "chmod +x build/ondo")
  for _, example in ipairs(page.examples) do
    -- Copies, since an example may write there.
    if (example.hidden .. (example.text or "")):find("samples/") and not lfs.attributes(folder.path .. "/samples") then
      succeed(folder, 'mkdir tests; cp -R "$ROOT/samples" .; cp -R "$ROOT/tests/timelines" tests')
    end
    -- A game is shown before the data that it reads.
    if example.verb == "file" and example.text then folder:write(example.argument, example.text) end
  end

  local faults = {}
  for _, example in ipairs(page.examples) do
    local fine, fault = pcall(try, folder, example)
    if not fine then faults[#faults + 1] = ("%d: %s"):format(example.line, fault) end
  end
  return faults
end

return examples
