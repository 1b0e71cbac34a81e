-- Routine and Callback. The compiler matches arguments to parameters, since only it knows their types.
local blocks = require "ondo.blocks"
local layout = require "ondo.layout"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"
local promises = require "ondo.promises"

local routines = {}

-- Among a Routine's arguments.
local BODY = 4

local EXAMPLE = [["Heal(object target, number amount = 1) -> number"]]
local TYPE_NAMES = "number, bool, text, vector2, vector3, position, rotation, color and object"
local TYPES = {}
for name in TYPE_NAMES:gsub(" and ", " "):gmatch "%w+" do TYPES[name] = true end
local BOOLS = { ["true"] = true, ["false"] = false }

---@class ondo.Routine: ondo.Source
---@field types table<string, string> of its parameters

---@type table<string, ondo.Routine>
local declared = {}

---@param where ondo.Where
---@param name string
---@return string
local function check_type(where, name)
  if TYPES[name] then return name end
  local hint = native.suggest(name, TYPES)
  error(mistakes.raise(where, "there is no type '%s'%s", name, hint ~= "" and hint or "; the types are " .. TYPE_NAMES))
end

---@param where ondo.Where
---@param text string
---@return any[] parameter its name, its type and perhaps its default
local function parse_parameter(where, text)
  local type, name, rest = text:match "^%s*(%w+)%s+([%a_][%w_]*)%s*(.-)%s*$"
  local written = rest and rest:match "^=%s*(.+)"
  if not type or (rest ~= "" and not written) then
    local shown = text:match "^%s*(.*)"
    mistakes.raise(where, "a parameter is a type and a name, not '%s'; write it as in %s", shown, EXAMPLE)
  end
  local default
  check_type(where, type)
  if written and type == "number" then default = tonumber(written) end
  if written and type == "bool" then default = BOOLS[written] end
  if written and default == nil then
    mistakes.raise(where, "'%s' cannot default to %s; only numbers and bools have defaults", name, written)
  end
  return { name, type, default }
end

---@param where ondo.Where
---@param signature string
---@return string name
---@return any[][] parameters
---@return string result empty for none
local function parse(where, signature)
  local name, list, rest = signature:match "^%s*([%a_][%w_.]*)%s*%((.-)%)%s*(.-)%s*$"
  local result = rest and rest:match "^%->%s*(%w+)$"
  if not name or (rest ~= "" and not result) then
    mistakes.raise(where, "'%s' is no signature; write one as in %s", signature, EXAMPLE)
  end
  local parameters = {}
  if list:find "%S" then
    for text in (list .. ","):gmatch "([^,]*)," do parameters[#parameters + 1] = parse_parameter(where, text) end
  end
  return name, parameters, result and check_type(where, result) or ""
end

---@param where ondo.Where
---@param signature any
---@param ... any
---@return ondo.Block
function routines.Routine(where, signature, ...)
  if not blocks.loading then mistakes.raise(where, "a routine cannot be declared while the game runs") end
  if type(signature) ~= "string" then mistakes.raise(where, "Routine starts with a signature, such as %s", EXAMPLE) end
  local name, parameters, result = parse(where, signature)
  if name:find "^Host%." then mistakes.raise(where, "names that start with Host. are those of the host's functions") end
  if declared[name] then
    mistakes.raise(where, "the routine '%s' is already declared at %s", name, mistakes.place(declared[name].where))
  end
  local types = {}
  for _, parameter in ipairs(parameters) do
    if types[parameter[1]] then mistakes.raise(where, "%s has two parameters called '%s'", name, parameter[1]) end
    types[parameter[1]] = parameter[2]
  end
  local routine = blocks.build(blocks.specs.Routine, where, nil, name, parameters, result, {})
  local record = blocks.record_of(routine)
  -- Unlike a table of them, this keeps a last nil, for the compiler to report.
  record[layout.ARGUMENTS][BODY] = blocks.statements(where, ...)
  local circle = "a routine cannot run itself, even by way of others"
  declared[name] = { name = name, where = where, value = record, circle = circle, types = types }
  return routine
end

---The types of the parameters of every routine and host function.
---@return table<string, table<string, string>>
function routines.all()
  local all = {}
  for name, routine in pairs(declared) do all[name] = routine.types end
  for name in pairs(blocks.specs) do
    if name:find "^Host%." then all[name] = native.parameters(name) end
  end
  return all
end

---@param where ondo.Where
---@param name string
---@return ondo.Source
local function find(where, name)
  if declared[name] then return declared[name] end
  local spec = blocks.specs[name]
  if not (spec and name:find "^Host%.") then
    mistakes.raise(where, "there is no routine or host function '%s'%s", name, native.suggest(name, routines.all()))
  end
  local callback = blocks.build(blocks.specs.Callback, where, nil, name, blocks.build(spec, where))
  return { name = name, where = where, value = blocks.record_of(callback), circle = "" }
end

---@param where ondo.Where
---@param name any
---@param ... any
---@return ondo.Block
function routines.Callback(where, name, ...)
  blocks.check_key(where, "Callback", name)
  if select("#", ...) > 0 then mistakes.raise(where, "Callback takes only a name; give arguments to .Bind or .Run") end
  return promises.make(where, name, function() return find(where, name) end)
end

return routines
