-- Loading a game's Lua files, and only those.
local blocks = require "ondo.blocks"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"

local files = {}

---@param name string
---@return boolean
local function stays_inside(name)
  return not (name:match "^/" or name:find "[\\:%c]" or ("/" .. name .. "/"):find("/../", 1, true))
end

---@param where ondo.Where
---@param name string
---@return string? text nil if there is no such file
function files.read(where, name)
  if not stays_inside(name) then mistakes.raise(where, "'%s' lies outside the game's folder", name) end
  if not blocks.loading then mistakes.raise(where, "'%s' can be loaded only while the game loads", name) end
  local text, missing = native.read(name)
  if not text and not missing then mistakes.raise(where, "'%s' cannot be read", name) end
  return text
end

---Compiles a file's text. Its lines count as the author's.
---@param name string
---@param text string
---@param globals table
---@return function
function files.compile(name, text, globals)
  local file = mistakes.register(name, text)
  local encoding = native.wide_encoding(text)
  if encoding then mistakes.raise(file + 1, "this file is %s text; save it as UTF-8", encoding) end
  if text:match "^\27" then mistakes.raise(file + 1, "this is compiled Lua; only source text can be loaded") end
  text = text:gsub("^\239\187\191", ""):gsub("^#", "--")
  local chunk, problem = native.load(text, "@" .. name, globals)
  if chunk then return chunk end
  if not tostring(problem):match ":%d+:" then mistakes.raise(file + 1, "%s", problem) end
  error(problem, 0)
end

---@param where ondo.Where
---@param name string
---@param globals table
---@return function? chunk nil if there is no such file
function files.load(where, name, globals)
  local text = files.read(where, name)
  return text and files.compile((name:gsub("^%./", "")), text, globals)
end

---@param where ondo.Where
---@param name string
---@param globals table
---@return function? chunk nil if the host has no such library
local function host_library(where, name, globals)
  local library, user = native.library(name)
  if type(library) == "string" then return files.compile("host:" .. name, library, globals) end
  return library and function()
    local ok, result = pcall(library, name, user)
    if not ok then mistakes.raise(where, "the host's library '%s' failed to open: %s", name, result) end
    return result
  end
end

---@param globals table
---@return function require
function files.requirer(globals)
  local LOADING, modules = {}, {}
  return native.located(function(where, name)
    if type(name) ~= "string" then mistakes.raise(where, "require takes a module's name, not a %s", type(name)) end
    if name:find("..", 1, true) then mistakes.raise(where, "'%s' lies outside the game's folder", name) end
    local path = name:gsub("%.", "/")
    if modules[path] == LOADING then
      mistakes.raise(where, "the module '%s' requires itself, by way of this line", name)
    end
    if modules[path] ~= nil then return modules[path] end

    local dotted = path:gsub("/", ".")
    if dotted:find "^ondo%.kits%." then return require("ondo.kits").open(where, dotted) end

    local chunk = host_library(where, dotted, globals)
      or files.load(where, path .. ".lua", globals)
      or files.load(where, path .. "/init.lua", globals)
    if not chunk then
      error(mistakes.raise(where, "the game has no module '%s' (%s.lua or %s/init.lua)", name, path, path))
    end
    modules[path] = LOADING
    local module
    local _ <close> = setmetatable({}, { __close = function() modules[path] = module end })
    module = chunk(name)
    if module == nil then module = true end
    return module
  end)
end

return files
