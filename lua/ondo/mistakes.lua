-- Errors that point at the author's line, never at ours.
local native = require "ondo.native"

local mistakes = {}

local LINES = 1 << 24

---@type table<ondo.Where, string>
local names = {}

---The lines that start with a closing bracket or an operator, and the line of code before each.
---@type table<ondo.Where, { text: string, before: ondo.Where }>
local continuations = {}

local CONTINUES = {}
for character in (")}+-*/%^,"):gmatch "." do CONTINUES[character] = true end

---Makes a file's lines count as the author's.
---@param name string
---@param text string
---@return ondo.Where
function mistakes.register(name, text)
  local file = native.register(name)
  names[file] = name
  local where, before, at = file, file, 1
  while at <= #text do
    local stop = text:find("\n", at, true) or #text + 1
    local first, second = text:match("^[ \t\v\f\r]*(.?)(.?)", at)
    where = where + 1
    if first ~= "\n" and first ~= "" and not (first == "-" and second == "-") then
      if CONTINUES[first] then continuations[where] = { text = text:sub(at, stop - 1), before = before } end
      before = where
    end
    at = stop + 1
  end
  return file
end

---A line past the last that a place can hold must not spill into the next file.
---@param file ondo.Where
---@param line integer
---@return ondo.Where
function mistakes.line_of(file, line) return file + math.min(line, LINES - 1) end

---Where the name that is being looked up was written. Lua itself gives the line of the token that follows it.
---@param key any
---@return ondo.Where
function mistakes.place_of(key)
  local where = native.here()
  local line = continuations[where]
  return line and type(key) == "string" and not line.text:find(key, 1, true) and line.before or where
end

---@param where ondo.Where
---@return string place such as `hero.lua:12`
function mistakes.place(where)
  local line = where % LINES
  return (names[where - line] or "?") .. (line > 0 and ":" .. line or "")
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

---Lua's own complaints name a block by its type and a character by its first byte, but not what to do.
---@param text string
---@return string
local function with_advice(text)
  if (tonumber(text:match "near '<\\(%d+)>'$") or 0) > 127 then
    return text .. "; outside strings and comments Lua takes only ASCII, so look for an accent, a curly quote or a"
      .. " no-break space"
  end
  if not (text:find "got block%)" or text:find "a block value") then return text end
  return text .. "; a block has no value until the game runs, so compute with other blocks, or inside Call"
end

---A message handler for `xpcall`.
---@param problem any
---@return ondo.Mistake
function mistakes.locate(problem)
  local ok, text = pcall(tostring, problem)
  if not ok or text:match "^table: 0x" then text = "an error was raised with a " .. type(problem) .. " value" end
  text = with_advice(text)
  local shown, line, message = text:match "^([^\n]-):(%d+): (.*)$"
  local file = shown and file_shown_as(shown)
  if file then return { where = mistakes.line_of(file, tonumber(line) --[[@as integer]]), message = message } end
  return { where = native.here(), message = shown and shown:match "^ondo%." and message or text }
end

return mistakes
