-- Checks that C files include only what their layer may: layers.lua FILE..., with paths from the project's root.

--- What each layer may use, beside the public headers and whatever those layers may use in turn.
---@type table<string, string[]>
local uses = {
  include = {},
  base = {},
  state = { "base" },
  runtime = { "state" },
  input = { "runtime" },
  space = { "runtime" },
  history = { "space" },
  physics = { "space" },
  construct = { "history", "physics" },
  present = { "input", "space" },
  vm = { "runtime" },
  compile = { "vm" },
  blocks = { "compile", "construct", "present" },
  world = { "blocks" },
  bindings = { "world" },
  api = { "world", "bindings" },
  chipmunk = {},
  sdl = {},
  luamodule = {},
  player = {},
}

--- Who may include a third-party header, as patterns of the header and of the file that includes it.
---@type table<string, string[]>
local doors = {
  ["^lua"] = { "^bindings/", "^src/luamodule/" },
  ["^lauxlib"] = { "^bindings/", "^src/luamodule/" },
  ["^stb"] = { "^src/base/" },
  ["^jansson"] = { "^src/state/", "^src/player/replay%.c$" },
  ["^chipmunk/"] = { "^src/chipmunk/" },
  ["^SDL"] = { "^src/sdl/", "^src/player/", "^src/include/ondo_sdl%.h$" },
  ["^ondo_sdl%.h$"] = { "^src/sdl/", "^src/player/" },
}

---@param layer string
---@param other string
---@return boolean
local function may_use(layer, other)
  for _, below in ipairs(uses[layer]) do
    if may_use(below, other) then return true end
  end
  return layer == other
end

---@param text string
---@param patterns string[]
---@return boolean
local function matches_any(text, patterns)
  for _, pattern in ipairs(patterns) do
    if text:find(pattern) then return true end
  end
  return false
end

--- What is wrong with an include, if anything is.
---@param path string
---@param layer string
---@param header string
---@return string?
local function objection(path, layer, header)
  if header:find("..", 1, true) then return "headers are named as layer/file.h" end
  for pattern, includers in pairs(doors) do
    if header:find(pattern) then
      return not matches_any(path, includers) and ("%s may not use this library"):format(layer) or nil
    end
  end
  local other = header:gsub("^src/", ""):match("^([^/]+)/")
  if uses[other] and not may_use(layer, other) then return ("%s may not use %s"):format(layer, other) end
end

local faults = 0

---@param place string
---@param message string
local function report(place, message)
  io.stderr:write(("%s: error: %s\n"):format(place, message))
  faults = faults + 1
end

---@param path string
local function check(path)
  local layer = path:gsub("^src/", ""):match("^([^/]+)/")
  if not uses[layer] then return report(path, "this file is in no layer") end
  local number = 0
  for line in io.lines(path) do
    number = number + 1
    local header = line:match('^%s*#%s*include%s*["<]([^">]+)')
    local why = header and objection(path, layer, header)
    if why then report(("%s:%d"):format(path, number), ("includes %s, but %s"):format(header, why)) end
  end
end

for _, path in ipairs(arg) do check(path) end
os.exit(faults == 0 and #arg > 0)
