-- Errors that point at the author's line, never at ours.
local native = require "ondo.native"

local mistakes = {}

local LINES = 1 << 24

---@type table<ondo.Where, string>
local names = {}

---Makes a file's lines count as the author's.
---@param name string
---@return ondo.Where
function mistakes.register(name)
  local file = native.register(name)
  names[file] = name
  return file
end

---Raises an ordinary Lua error, so that the author's own `pcall` sees what it expects.
---@param where ondo.Where
---@param format string
---@param ... any
function mistakes.raise(where, format, ...)
  local line = where % LINES
  local name = names[where - line]
  local message = format:format(...)
  error(name and ("%s:%d: %s"):format(name, line, message) or message, 0)
end

---Lua shortens a long file name to "..." and its end.
---@param shown string
---@return ondo.Where?
local function file_shown_as(shown)
  local tail = shown:match "^%.%.%.(.+)"
  for file, name in pairs(names) do
    if name == shown or (tail and name:sub(-#tail) == tail) then return file end
  end
end

---@class ondo.Mistake
---@field where ondo.Where
---@field message string

---A message handler for `xpcall`.
---@param problem any
---@return ondo.Mistake
function mistakes.locate(problem)
  local ok, text = pcall(tostring, problem)
  if not ok or text:match "^table: 0x" then text = "an error was raised with a " .. type(problem) .. " value" end
  local shown, line, message = text:match "^([^\n]-):(%d+): (.*)$"
  local file = shown and file_shown_as(shown)
  if file then return { where = file + math.min(tonumber(line) --[[@as integer]], LINES - 1), message = message } end
  return { where = native.here(), message = shown and shown:match "^ondo%." and message or text }
end

return mistakes
