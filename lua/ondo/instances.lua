-- What Data.Load gives for a value of a data type, and for a slot that switches between several.
local blocks = require "ondo.blocks"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"
local ordered = require "ondo.ordered"
local types = require "ondo.types"
local wording = require "ondo.wording"

local instances = {}

local build = blocks.build_named

---Gives a table methods, which take a dot or a colon, and makes any other unknown name a mistake.
---@param value table
---@param title string
---@param methods table<string, fun(where: ondo.Where, ...): any>
---@param fields table<string, any> that may be nil
---@return table
local function furnish(value, title, methods, fields)
  local meta = {}
  function meta.__index(_, key)
    if fields[key] then return nil end
    local method = methods[key]
    if not method then
      mistakes.raise(mistakes.place_of(key), "%s has no .%s%s", title, key, wording.nearest(key, fields, methods))
    end
    return native.located(function(where, ...) return method(where, select(rawequal((...), value) and 2 or 1, ...)) end)
  end
  blocks.stand_ins[meta] = function(_, where)
    error(mistakes.raise(where, "%s is data and not a block; use its .Blocks(), or one of its fields", title))
  end
  return setmetatable(value, meta)
end

---@param of ondo.DataType
---@param values table<string, any>
---@return table
function instances.new(of, values)
  local methods = {}
  function methods.Blocks(where, ...)
    if not of.blocks then mistakes.raise(where, "the type '%s' has no `blocks` function", of.name) end
    local result = of.blocks(values, ...)
    if result == nil then return {} end
    return result
  end
  function methods.Implements(where, name)
    if not types.names[name] then
      mistakes.raise(where, "no type is or implements '%s'%s", name, native.suggest(tostring(name), types.names))
    end
    return of.is[name] or false
  end
  if not of.fields.type then values.type = of.name end
  return furnish(values, of.name, methods, of.fields)
end

---@class ondo.Switch
---@field key string the file and the path in it
---@field initial string
---@field options table<string, table>
---@field choice ondo.Block the name that an object has switched to

---The value that is the `outcome` of whichever option is chosen.
---@param switch ondo.Switch
---@param where ondo.Where
---@param outcome fun(name: string): any
---@return ondo.Block value
---@return table<string, any> outcomes
local function choose(switch, where, outcome)
  local outcomes = {}
  for name in ordered.pairs(switch.options) do outcomes[name] = outcome(name) end
  -- With a single option this is the result, which must be a block even if the outcome is a literal.
  local value = build("Inject", where, nil, switch.key, outcomes[switch.initial])
  blocks.hold(value)
  for name in ordered.pairs(switch.options) do
    if name ~= switch.initial then
      value = build("IfElse", where, nil, build("Is", where, switch.choice, name), outcomes[name], value)
    end
  end
  return value, outcomes
end

---@type table<string, fun(switch: ondo.Switch, where: ondo.Where, ...): any>
local switch_methods = {}

function switch_methods.Current(switch, where)
  return (choose(switch, where, function(name) return name end))
end

function switch_methods.Is(switch, where, wanted)
  local known = switch.options[wanted] or types.names[wanted]
  if not known then
    local hint = wording.nearest(wanted, switch.options, types.names)
    mistakes.raise(where, "'%s' is no type, interface or option of %s%s", wanted, switch.key, hint)
  end
  return (choose(switch, where, function(name)
    return name == wanted or types.declared[switch.options[name].type].is[wanted] or false
  end))
end

function switch_methods.Switch(switch, where, name)
  if not blocks.is_block(name) and not switch.options[name] then
    mistakes.raise(where, "%s has no option '%s'%s", switch.key, name, wording.choices(name, switch.options))
  end
  return build("Set", where, switch.choice, name)
end

function switch_methods.Blocks(switch, where, ...)
  local arguments = table.pack(...)
  local value, outcomes = choose(switch, where, function(name)
    return switch.options[name].Blocks(table.unpack(arguments, 1, arguments.n))
  end)
  local branches
  for name in ordered.pairs(switch.options) do
    if name ~= switch.initial then
      local test = build(branches and "ElseIf" or "If", where, branches, build("Is", where, switch.choice, name))
      branches = build("Then", where, test, outcomes[name])
    end
  end
  local statement = branches and build("Else", where, branches, outcomes[switch.initial]) or value
  return build("Data.Either", where, nil, statement, value)
end

---@param where ondo.Where
---@param key string
---@param initial string
---@param options table<string, table>
---@return table
function instances.switch(where, key, initial, options)
  local switch = { key = key, initial = initial, options = options, choice = build("Data.Choice", where, nil, key) }
  local methods = {}
  for name, method in pairs(switch_methods) do
    methods[name] = function(at, ...) return method(switch, at, ...) end
  end
  return furnish({ initial = initial, options = options }, key, methods, { initial = true, options = true })
end

return instances
