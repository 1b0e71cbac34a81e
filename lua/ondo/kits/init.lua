-- The kits that a game can require, and what they share. A kit only builds blocks, as a game's own module would. Its
-- lines are not the author's, so what it builds is reported at the line that called it.
local blocks = require "ondo.blocks"
local layout = require "ondo.layout"
local mistakes = require "ondo.mistakes"
local namespaces = require "ondo.namespaces"
local native = require "ondo.native"
local ordered = require "ondo.ordered"
local wording = require "ondo.wording"

local kits = {}

local NAMES = { ["ondo.kits.construction"] = true }

local ARGUMENTS, KEYS, VALUES = layout.ARGUMENTS, layout.KEYS, layout.VALUES

---A kit's `_ENV`: the names of the blocks, whatever the game has done to its own globals.
---@type _G
kits.globals = setmetatable({ pairs = ordered.pairs }, { __index = _G })
namespaces.install(kits.globals)

---@param where ondo.Where
---@param name string
---@return table
function kits.open(where, name)
  if not NAMES[name] then mistakes.raise(where, "there is no kit '%s'%s", name, wording.choices(name, NAMES)) end
  if not blocks.loading then mistakes.raise(where, "'%s' can be loaded only while the game loads", name) end
  return (require(name))
end

---@param format string
---@param ... any
function kits.refuse(format, ...) mistakes.raise(native.here(), format, ...) end

---@param value any
---@return string
local function type_of(value)
  if blocks.is_block(value) or blocks.stand_ins[getmetatable(value) or false] then return "block" end
  return type(value) == "string" and "name" or type(value)
end

---@param title string
---@param value any
---@param wanted string such as "number or block"
function kits.check(title, value, wanted)
  local found = type_of(value)
  if wanted:find(found, 1, true) then return end
  kits.refuse("%s must be a %s, not %s", title, (wanted:gsub(" or nil", "")), value == nil and "nil" or "a " .. found)
end

---@generic T: table
---@param title string
---@param options T?
---@param allowed table<string, string> what each may be, as for `check`
---@return T
function kits.options(title, options, allowed)
  kits.check("the options of " .. title, options, "table or nil")
  options = options or {}
  for key in ordered.pairs(options) do
    if not allowed[key] then kits.refuse("%s has no option '%s'%s", title, key, wording.choices(key, allowed)) end
  end
  for key, wanted in ordered.pairs(allowed) do kits.check(("'%s' of %s"):format(key, title), options[key], wanted) end
  return options
end

---What the author gets. Its functions see their caller's line even in a tail call, and take a dot or a colon.
---@generic T: table
---@param title string
---@param members T
---@return T
function kits.publish(title, members)
  local published = {}
  for name, member in pairs(members) do
    published[name] = type(member) ~= "function" and member or native.located(function(_, ...)
      return member(select(rawequal((...), published) and 2 or 1, ...))
    end)
  end
  return setmetatable(published, {
    __index = function(_, key)
      mistakes.raise(mistakes.place_of(key), "%s has no .%s%s", title, key, native.suggest(tostring(key), members))
    end,
  })
end

---The numbers of a vector that a data file gave.
---@param vector block.Vector
---@return number[]
function kits.components(vector) return blocks.record_of(vector --[[@as ondo.Block]])[ARGUMENTS] end

---Calls `check` once the game's Lua has run, with the name of every script and tag.
---@param check fun(kinds: table<string, boolean>)
function kits.with_kinds(check)
  table.insert(blocks.finishers, function(built)
    local kinds = { Main = true }
    for _, record in ipairs(built) do
      local block = blocks.describe(record)
      if block == "Script" or block == "Tag" then
        for _, name in ipairs(record[ARGUMENTS]) do kinds[name] = true end
      end
    end
    check(kinds)
  end)
end

---@return boolean
---@return ondo.Where? where the game says so
local function find_3d()
  local game = blocks.find "Game"
  local options = game and game[ARGUMENTS][1]
  if not game or type(options) ~= "table" or type(options[KEYS]) ~= "table" then return false end
  for i, key in ipairs(options[KEYS]) do
    if key == "space" then return options[VALUES][i] == "3d", select(2, blocks.describe(game)) end
  end
  return false
end

---@param title string of what needs to know
---@return boolean
function kits.is_3d(title)
  if find_3d() then return true end
  table.insert(blocks.finishers, function()
    local is_3d, where = find_3d()
    if is_3d and where then mistakes.raise(where, 'Game { space = "3d" } must come before %s', title) end
  end)
  return false
end

return kits
