-- The types that data files can pick, as Data.Type declares them.
local blocks = require "ondo.blocks"
local mistakes = require "ondo.mistakes"
local ordered = require "ondo.ordered"
local wording = require "ondo.wording"

local types = {}

---What a field, or a whole file, may hold.
---@class ondo.Slot
---@field plain string? one of `types.PLAIN`...
---@field accepts string[] ...or else types and interfaces
---@field list boolean?
---@field switch boolean?
---@field optional boolean?
---@field default any as a file would give it
---@field min number? of a number; of a list, for each item
---@field max number?
---@field choices string[]?
---@field doc string?
---@field title string for messages
---@field where ondo.Where

---@class ondo.DataType
---@field name string
---@field where ondo.Where
---@field is table<string, boolean> its own name, and its interfaces
---@field fields table<string, ondo.Slot>
---@field blocks function?
---@field doc string?

types.PLAIN = {
  number = true, integer = true, bool = true, text = true,
  vector2 = true, vector3 = true, color = true, callback = true,
}

---@type table<string, ondo.DataType>
types.declared = {}

---Every name of a type or an interface.
---@type table<string, boolean>
types.names = {}

local TYPE_OPTIONS = { implements = "string or table", fields = "table", blocks = "function", doc = "string" }
local SLOT_OPTIONS = {
  type = "string or table", default = "any", min = "number", max = "number", choices = "table",
  list = "boolean", switch = "boolean", optional = "boolean", doc = "string",
}
local RESERVED = { Blocks = true, Implements = true, ["$schema"] = true }

---@param where ondo.Where
---@param title string
---@param options table
---@param allowed table<string, string>
local function check_options(where, title, options, allowed)
  for key, value in ordered.pairs(options) do
    local wanted = allowed[key]
    if not wanted then mistakes.raise(where, "%s has no option '%s'%s", title, key, wording.choices(key, allowed)) end
    if wanted ~= "any" and (blocks.is_block(value) or not wanted:find(type(value), 1, true)) then
      mistakes.raise(where, "'%s' of %s must be a %s", key, title, wanted)
    end
  end
end

---@param where ondo.Where
---@param title string
---@param given string|string[]
---@return string[]
local function read_names(where, title, given)
  local names = {}
  for key, name in ordered.pairs(type(given) == "table" and given or { given }) do
    if key ~= #names + 1 or type(name) ~= "string" then mistakes.raise(where, "%s must be names in quotes", title) end
    names[key] = name
  end
  return names
end

---@param slot ondo.Slot
local function check_slot(slot)
  local function refuse(problem) mistakes.raise(slot.where, "%s %s", slot.title, problem) end
  if not slot.accepts[1] then refuse 'needs a type, as in { type = "number", default = 1 }' end
  for _, name in ipairs(slot.accepts) do
    if types.PLAIN[name] and slot.accepts[2] then refuse("can mix only data types and interfaces, not " .. name) end
  end
  if (slot.min or slot.max) and slot.plain ~= "number" and slot.plain ~= "integer" then
    refuse "is no number, so it has no min or max"
  end
  if slot.min and slot.max and slot.min > slot.max then refuse "has a min above its max" end
  if slot.choices and slot.plain ~= "text" then refuse "is not text, so it has no choices" end
  if slot.choices and not slot.choices[1] then refuse "needs at least one choice" end
  if slot.switch and (slot.plain or slot.list) then refuse "can switch only between data types, and not as a list" end
end

---@param where ondo.Where
---@param title string
---@param given any a type's name, or a table of options
---@return ondo.Slot
function types.slot(where, title, given)
  if type(given) == "string" then given = { type = given } end
  if type(given) ~= "table" or blocks.is_block(given) then
    mistakes.raise(where, '%s must be a type\'s name, or a table such as { type = "number", default = 1 }', title)
  end
  check_options(where, title, given, SLOT_OPTIONS)
  local slot = { title = title, where = where, accepts = read_names(where, "the type of " .. title, given.type or {}) }
  for key in pairs(SLOT_OPTIONS) do slot[key] = given[key] end
  slot.plain = types.PLAIN[slot.accepts[1]] and slot.accepts[1]
  slot.choices = given.choices and read_names(where, "the choices of " .. title, given.choices)
  check_slot(slot)
  return slot
end

---The types that may fill a slot.
---@param slot ondo.Slot
---@return table<string, ondo.DataType>
function types.fitting(slot)
  local fitting = {}
  for _, wanted in ipairs(slot.accepts) do
    if not types.names[wanted] then
      local hint = wording.nearest(wanted, types.names, types.PLAIN)
      mistakes.raise(slot.where, "%s takes '%s', which no type is or implements%s", slot.title, wanted,
        hint ~= "" and hint or "; declare types before Data.Load reads them")
    end
    for name, each in pairs(types.declared) do
      if each.is[wanted] then fitting[name] = each end
    end
  end
  for name, each in ordered.pairs(fitting) do
    if each.fields.type and (slot.switch or next(fitting, (next(fitting)))) then
      mistakes.raise(slot.where, "%s picks a type by \"type\", so it cannot take %s, which has a field of that name",
        slot.title, name)
    end
  end
  return fitting
end

---@param where ondo.Where
---@param name string
local function check_name(where, name)
  if not name:find "^%a[%w_.]*$" or types.PLAIN[name] then
    mistakes.raise(where, "'%s' cannot name a type or an interface; use letters and digits, as in \"Dodge\"", name)
  end
end

---@param where ondo.Where
---@param name any
---@param options any
function types.declare(where, name, options)
  check_name(where, blocks.check_key(where, "Data.Type", name))
  local earlier = types.declared[name]
  if earlier then
    mistakes.raise(where, "the type '%s' is already declared at %s", name, mistakes.place(earlier.where))
  end
  options = options or {}
  if type(options) ~= "table" or blocks.is_block(options) then
    mistakes.raise(where, "Data.Type takes a name and a table of implements, fields, blocks and doc")
  end
  check_options(where, "Data.Type", options, TYPE_OPTIONS)
  local new = { name = name, where = where, is = { [name] = true }, fields = {}, blocks = options.blocks }
  new.doc = options.doc
  for _, interface in ipairs(read_names(where, "what " .. name .. " implements", options.implements or {})) do
    check_name(where, interface)
    new.is[interface] = true
  end
  for field, given in ordered.pairs(options.fields or {}) do
    if type(field) ~= "string" or RESERVED[field] then
      mistakes.raise(where, "%s cannot have a field called '%s'", name, field)
    end
    if field == "type" and options.implements then
      mistakes.raise(where, "%s cannot have a field called 'type', which picks among the types of an interface", name)
    end
    new.fields[field] = types.slot(where, ("the field '%s' of %s"):format(field, name), given)
  end
  types.declared[name] = new
  for each in pairs(new.is) do types.names[each] = true end
end

return types
