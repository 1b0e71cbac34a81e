-- Checks what a data file holds against a slot, and turns it into what the script gets.
local blocks = require "ondo.blocks"
local instances = require "ondo.instances"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"
local ordered = require "ondo.ordered"
local promises = require "ondo.promises"
local routines = require "ondo.routines"
local types = require "ondo.types"
local wording = require "ondo.wording"

local reader = {}

---The metatables of decoded JSON, and its null. The tables of a default have none.
reader.ARRAY, reader.OBJECT, reader.NULL = {}, {}, function() end

local DEEPEST, MOST_DEFAULTS = 64, 10000

---A place in a file, or in a default.
---@class ondo.Path
---@field where ondo.Where
---@field file string
---@field text string such as `shift.moves[0]`; empty at the top
---@field depth integer
---@field prefix string for messages
---@field unfolding { outermost: ondo.Path, count: integer }? within a default: how many others it has drawn on

---@param path ondo.Path
---@param key string|integer
---@return ondo.Path
local function within(path, key)
  local step = type(key) == "number" and ("[%d]"):format(key - 1) or (path.text == "" and "" or ".") .. key
  return {
    where = path.where, file = path.file, text = path.text .. step, depth = path.depth + 1,
    prefix = path.prefix, unfolding = path.unfolding,
  }
end

---@param path ondo.Path
---@param format string
---@param ... any
local function refuse(path, format, ...)
  local place = path.prefix .. path.text
  mistakes.raise(path.where, "%s%s", place ~= "" and place .. ": " or "", format:format(...))
end

---@param value any
---@return boolean
local function is_array(value)
  local meta = getmetatable(value)
  return meta == reader.ARRAY or (type(value) == "table" and not meta and (value[1] ~= nil or not next(value)))
end

---@param value any
---@return boolean
local function is_object(value)
  local meta = getmetatable(value)
  return meta == reader.OBJECT or (type(value) == "table" and not meta and value[1] == nil)
end

---@param path ondo.Path
---@param wanted string
---@param value any
local function misfit(path, wanted, value)
  local found = "a " .. (blocks.is_block(value) and "block" or type(value))
  if value == reader.NULL then found = "null" end
  if value == nil then found = "nothing" end
  if is_array(value) then found = ("a list of %d"):format(#value) end
  if is_object(value) then found = "an object" end
  if type(value) == "number" or type(value) == "boolean" then found = tostring(value) end
  if type(value) == "string" then found = ('"%s"'):format((value:gsub("%c", " "))) end
  refuse(path, "expected %s, but found %s", wanted, found)
end

---The name as the game spells it, if only letter case sets this one apart and no other comes as near.
---@param name any
---@param known table<any, any>
---@return any
local function respelt(name, known)
  if known[name] ~= nil or type(name) ~= "string" then return name end
  local found
  for other in next, known do
    if type(other) == "string" and other:lower() == name:lower() then
      if found then return name end
      found = other
    end
  end
  return found or name
end

---@param path ondo.Path
---@param owner string
---@param object table
---@param allowed table<string, any>
---@return table fields under the names that `allowed` has
local function read_fields(path, owner, object, allowed)
  local fields = {}
  for key, value in ordered.pairs(object) do
    local name = respelt(key, allowed)
    if not allowed[name] and not (key == "$schema" and path.depth == 0) then
      refuse(within(path, key), "%s has no field '%s'%s", owner, key, wording.choices(key, allowed))
    end
    if fields[name] ~= nil then refuse(within(path, key), "the field '%s' is given twice", name) end
    fields[name] = value
  end
  return fields
end

-- Plain values

---@type table<string, fun(path: ondo.Path, value: any, slot: ondo.Slot): any>
local plain = {}

function plain.number(path, value, slot)
  local whole = slot.plain == "integer"
  if type(value) == "number" and value >= (slot.min or value) and value <= (slot.max or value) then
    if not whole then return value end
    if value % 1 == 0 then return math.tointeger(value) or value end
  end
  local range = slot.min and slot.max and (" from %.14g to %.14g"):format(slot.min, slot.max)
    or slot.min and (" of at least %.14g"):format(slot.min)
    or slot.max and (" of at most %.14g"):format(slot.max)
  misfit(path, (whole and "a whole number" or "a number") .. (range or ""), value)
end

plain.integer = plain.number
plain.rotation = plain.number

function plain.bool(path, value)
  if type(value) ~= "boolean" then misfit(path, "true or false", value) end
  return value
end

function plain.text(path, value, slot)
  if type(value) ~= "string" then misfit(path, slot.choices and wording.either(slot.choices) or "text", value) end
  if not slot.choices then return value end
  local allowed = {}
  for _, choice in ipairs(slot.choices) do allowed[choice] = true end
  value = respelt(value, allowed)
  if not allowed[value] then refuse(path, "'%s' is not a choice%s", value, wording.choices(value, allowed)) end
  return value
end

function plain.color(path, value)
  if type(value) ~= "string" or value:find "\0" or not native.is_color(value) then
    misfit(path, 'a color such as "#f80", "#ff8800c0" or "red"', value)
  end
  return blocks.build(blocks.specs.Color, path.where, nil, value)
end

---@param path ondo.Path
---@param value any
---@param size integer
---@return ondo.Block
local function read_vector(path, value, size)
  if not is_array(value) or #value ~= size then misfit(path, size == 2 and "[x, y]" or "[x, y, z]", value) end
  for i = 1, size do
    if type(value[i]) ~= "number" then misfit(within(path, i), "a number", value[i]) end
  end
  return blocks.build(blocks.specs["Vector" .. size], path.where, nil, table.unpack(value))
end

function plain.vector2(path, value) return read_vector(path, value, 2) end
function plain.vector3(path, value) return read_vector(path, value, 3) end
function plain.position(path, value) return read_vector(path, value, is_array(value) and #value == 3 and 3 or 2) end

---@param path ondo.Path
---@param name string
---@param with table
---@return ondo.Block
local function bind(path, name, with)
  -- The compiler takes this key for where the callback came from.
  local all, bound = routines.all(), { ["@from"] = ("%s: %s"):format(path.file, path.text) }
  name = respelt(name, all)
  local parameters = all[name]
  if not parameters then
    refuse(within(path, "call"), "there is no routine or host function '%s'%s", name, wording.choices(name, all))
  end
  for written, value in ordered.pairs(with) do
    local key = respelt(written, parameters)
    local at, type = within(within(path, "with"), key), parameters[key]
    if not type then refuse(at, "%s has no parameter '%s'%s", name, key, wording.choices(key, parameters)) end
    if not plain[type] then refuse(at, "a file cannot give this %s; only the script that runs %s can", type, name) end
    if bound[key] ~= nil then refuse(at, "the parameter '%s' is given twice", key) end
    bound[key] = plain[type](at, value, { accepts = { type }, title = key, where = path.where })
  end
  return blocks.build(blocks.members.Bind, path.where, routines.Callback(path.where, name), bound)
end

-- The routine may be declared after the file is read.
function plain.callback(path, value)
  if type(value) == "string" then value = { call = value } end
  if not is_object(value) then misfit(path, 'a routine\'s name, or { "call": name, "with": arguments }', value) end
  value = read_fields(path, "a callback", value, { call = true, with = true })
  if type(value.call) ~= "string" then misfit(within(path, "call"), "a routine's name", value.call) end
  if value.with ~= nil and not is_object(value.with) then misfit(within(path, "with"), "an object", value.with) end
  local source = { name = path.text, where = path.where, circle = "a routine cannot run itself, even by way of a file" }
  return promises.make(path.where, value.call, function()
    source.value = source.value or blocks.record_of(bind(path, value.call, value.with or {}))
    return source
  end)
end

-- Data types

---@param path ondo.Path
---@param value any
---@param slot ondo.Slot
---@return ondo.DataType
local function pick_type(path, value, slot)
  local fitting, name = types.fitting(slot), value
  local wanted = wording.either(ordered.keys(fitting))
  if is_object(value) then
    if fitting[wanted] and fitting[wanted].fields.type then return fitting[wanted] end
    name = value[respelt("type", value)]
    if name == nil and fitting[wanted] and wanted == slot.accepts[1] then return fitting[wanted] end
    if name == nil then refuse(path, 'this needs a "type"; it may be %s', wanted) end
    path = within(path, "type")
  end
  if type(name) ~= "string" then misfit(path, wanted, name) end
  name = respelt(name, fitting)
  if fitting[name] then return fitting[name] end
  local problem = types.declared[name] and "does not implement " .. wording.either(slot.accepts) or "is not a type"
  error(refuse(path, "'%s' %s%s", name, problem, wording.choices(name, fitting)))
end

---@param slot ondo.Slot
---@return string
local function describe(slot)
  local held = slot.plain or wording.either(ordered.keys(types.fitting(slot)))
  return (slot.list and "a list of " or slot.switch and "a switch between " or "") .. held
end

---@param path ondo.Path
---@param value any
---@param slot ondo.Slot
---@return table
local function read_instance(path, value, slot)
  local of, values, allowed = pick_type(path, value, slot), {}, { type = true }
  for name in pairs(of.fields) do allowed[name] = true end
  local given = read_fields(path, of.name, is_object(value) and value or {}, allowed)
  for name, field in ordered.pairs(of.fields) do
    local at = within(path, name)
    if given[name] ~= nil then
      values[name] = reader.read(at, given[name], field)
    elseif field.default ~= nil then
      values[name] = reader.read_default(at, field)
    elseif not field.optional then
      refuse(path, "%s needs the field '%s' (%s)", of.name, name, describe(field))
    end
  end
  return instances.new(of, values)
end

---@param path ondo.Path
---@param value any
---@param slot ondo.Slot
---@return table
local function read_switch(path, value, slot)
  if not is_object(value) then misfit(path, '{ "initial": name, "options": { name: value, ... } }', value) end
  value = read_fields(path, "a switch", value, { initial = true, options = true })
  if not is_object(value.options) or not next(value.options) then
    local wanted = "an object of at least one name with " .. wording.either(slot.accepts)
    misfit(within(path, "options"), wanted, value.options)
  end
  local options = {}
  for name, option in ordered.pairs(value.options) do
    options[name] = read_instance(within(within(path, "options"), name), option, slot)
  end
  value.initial = respelt(value.initial, options)
  if not options[value.initial] then
    misfit(within(path, "initial"), "one of the options, " .. wording.either(ordered.keys(options)), value.initial)
  end
  local key = path.text == "" and path.file or path.file .. ":" .. path.text
  return instances.switch(path.where, key, value.initial, options)
end

---@param path ondo.Path
---@param value any
---@param slot ondo.Slot
---@return any
function reader.read(path, value, slot)
  if path.depth > DEEPEST then refuse(path, "this is nested more than %d deep", DEEPEST) end
  local read = slot.switch and read_switch or plain[slot.plain] or read_instance
  if not slot.list then return read(path, value, slot) end
  if not is_array(value) then misfit(path, describe(slot), value) end
  local items = {}
  for i, item in ipairs(value) do items[i] = read(within(path, i), item, slot) end
  return items
end

---@param path ondo.Path of the field, which this changes
---@param field ondo.Slot
---@return any
function reader.read_default(path, field)
  local unfolding = path.unfolding or { outermost = path, count = -1 }
  path.where, path.prefix, path.unfolding = field.where, "the default of ", unfolding
  unfolding.count = unfolding.count + 1
  if unfolding.count > MOST_DEFAULTS then
    refuse(unfolding.outermost, "this draws on more than %d other defaults, counting each use", MOST_DEFAULTS)
  end
  return reader.read(path, field.default, field)
end

return reader
