-- Runs the `ondo` command, which $ONDO names, in temporary folders:
--
--   local folder <close> = harness.folder { ["main.lua"] = "On.Ready().Do(Debug.Log(1))" }
--   assert.same({ out = "1\n", err = "", status = 0 }, folder:ondo("run", ".", "--headless", "--ticks", 1))
local lfs = require "lfs"

local harness = {}

--- Only there so that a hang fails its test.
local PATIENCE_SECONDS = 60

--- The project's root, where the specs run.
harness.root = lfs.currentdir()

harness.ondo = os.getenv("ONDO") or "build/ondo"
if harness.ondo:sub(1, 1) ~= "/" then harness.ondo = harness.root .. "/" .. harness.ondo end

local function quote(word) return "'" .. tostring(word):gsub("'", [['\'']]) .. "'" end

function harness.read(path)
  local file <close> = assert(io.open(path, "rb"))
  return file:read("a")
end

--- The names in a folder, sorted.
function harness.names_in(path)
  local names = {}
  for name in lfs.dir(path) do
    if name ~= "." and name ~= ".." then names[#names + 1] = name end
  end
  table.sort(names)
  return names
end

function harness.lines(text)
  local lines = {}
  for line in text:gmatch("([^\n]*)\n") do lines[#lines + 1] = line end
  lines[#lines + 1] = text:match("[^\n]+$")
  return lines
end

function harness.assert_contains(text, part)
  if not text:find(part, 1, true) then error(("expected to find %q in:\n%s"):format(part, text), 2) end
end

--- The source line under a diagnostic holds the very names that its message should, so no test may find them there.
local QUOTE = " +%d+ | [^\n]*"
local function without_quotes(text) return (text:gsub("\n" .. QUOTE, "")) end

--- As a shell gives it: 128 more than the signal for a process that was killed.
local function status_of(pipe)
  local _, how, code = pipe:close()
  return how == "signal" and 128 + code or code
end

--- A program that is still running. Closing it ends it.
local Process = {}
Process.__index = Process

--- Its next line, from either stream; nil at the end.
function Process:read_line()
  for line in self.pipe:lines() do
    if not line:find("^" .. QUOTE) then return line end
  end
end

function Process:signal(name) assert(os.execute(("kill -s %s %d"):format(name, self.id))) end

--- Waits for it to end, and returns the rest of its output and its exit status.
function Process:wait()
  local rest = without_quotes("\n" .. self.pipe:read("a")):sub(2)
  return rest, status_of(self.pipe)
end

function Process:__close()
  if io.type(self.pipe) == "closed file" then return end
  self:signal("TERM")
  self:wait()
end

--- A temporary folder. Closing it removes it.
local Folder = {}
Folder.__index = Folder

--- Makes a folder that holds these files, given as { [name] = text }.
function harness.folder(files)
  local pipe <close> = assert(io.popen("mktemp -d"))
  local folder = setmetatable({ path = assert(pipe:read("l")) }, Folder)
  for name, text in pairs(files or {}) do folder:write(name, text) end
  return folder
end

function Folder:__close() assert(os.execute("rm -rf " .. quote(self.path))) end

function Folder:write(name, text)
  for slash in name:gmatch("()/") do lfs.mkdir(self.path .. "/" .. name:sub(1, slash)) end
  local file <close> = assert(io.open(self.path .. "/" .. name, "wb"))
  assert(file:write(text))
end

function Folder:read(name) return harness.read(self.path .. "/" .. name) end

--- No test may reach the screen of whoever runs it, so a display is there only if `words.env` gives one.
local function command_line(folder, words)
  local parts = { "cd", quote(folder.path), "&& exec env -u DISPLAY -u WAYLAND_DISPLAY -u SDL_VIDEODRIVER" }
  -- Nor may it reach their profiles.
  parts[#parts + 1] = quote("XDG_DATA_HOME=" .. folder.path .. "/share")
  for name, value in pairs(words.env or {}) do parts[#parts + 1] = quote(name .. "=" .. value) end
  parts[#parts + 1] = "timeout --foreground --kill-after=10 " .. PATIENCE_SECONDS
  for _, word in ipairs(words) do parts[#parts + 1] = quote(word) end
  return table.concat(parts, " ") .. " </dev/null"
end

--- Runs { program, arguments..., env = { NAME = value } } in the folder, and returns { out, err, status }.
--- Diagnostics keep their source lines only with `quotes = true`.
function Folder:run(words)
  local errors = os.tmpname()
  local pipe = assert(io.popen(command_line(self, words) .. " 2>" .. quote(errors)))
  local result = { out = pipe:read("a") }
  result.status = status_of(pipe)
  result.err = harness.read(errors)
  if not words.quotes then result.err = without_quotes(result.err) end
  os.remove(errors)
  return result
end

function Folder:ondo(...) return self:run { harness.ondo, ... } end

--- Like `run`, but returns a Process at once.
function Folder:start(words)
  local pipe = assert(io.popen("echo $$ && " .. command_line(self, words) .. " 2>&1"))
  return setmetatable({ pipe = pipe, id = assert(tonumber(pipe:read("l"))) }, Process)
end

return harness
