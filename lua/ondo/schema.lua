-- The JSON Schema (draft 7) of a game's data files, for editors.
local ordered = require "ondo.ordered"
local routines = require "ondo.routines"
local types = require "ondo.types"

local schema = {}

---The metatable of a table that is an array even if it is empty.
local ARRAY = {}

---@param number number
---@return string
local function encode_number(number)
  local text = ("%.14g"):format(number)
  if tonumber(text) ~= number then text = ("%.17g"):format(number) end
  -- The host's locale may have a decimal comma.
  return math.abs(number) < math.huge and text:gsub(",", ".") or "null"
end

---@param value any
---@param indent string
---@return string
local function encode(value, indent)
  if type(value) == "number" then return encode_number(value) end
  if type(value) == "string" then
    local escaped = value:gsub('["\\]', "\\%0"):gsub("[\0-\31]", function(c) return ("\\u%04x"):format(c:byte()) end)
    if not utf8.len(escaped) then escaped = escaped:gsub("[\128-\255]", "\\ufffd") end
    return '"' .. escaped .. '"'
  end
  if type(value) ~= "table" then return tostring(value) end
  local is_array, inner, lines = getmetatable(value) == ARRAY or value[1] ~= nil, indent .. "  ", {}
  for key, item in ordered.pairs(value) do
    lines[#lines + 1] = inner .. (is_array and "" or encode(key, inner) .. ": ") .. encode(item, inner)
  end
  local body = lines[1] and "\n" .. table.concat(lines, ",\n") .. "\n" .. indent or ""
  return is_array and "[" .. body .. "]" or "{" .. body .. "}"
end

---@param name string
---@return table
local function reference(name) return { ["$ref"] = "#/definitions/" .. name } end

---@param least integer
---@param most integer
---@return table
local function numbers(least, most)
  return { type = "array", items = { type = "number" }, minItems = least, maxItems = most }
end

---@param properties table<string, table>
---@param required string[]?
---@return table
local function object(properties, required)
  return { type = "object", properties = properties, required = required, additionalProperties = false }
end

local PLAIN = {
  number = { type = "number" },
  rotation = { type = "number" },
  integer = { type = "integer" },
  bool = { type = "boolean" },
  text = { type = "string" },
  vector2 = numbers(2, 2),
  vector3 = numbers(3, 3),
  position = numbers(2, 3),
  color = { type = "string", pattern = "^(#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|[a-z]+)$" },
  callback = { allOf = { reference "callback" } },
}

---@param of ondo.DataType
---@return string[]? names nil for none
local function required_fields(of)
  local names = {}
  for name, field in ordered.pairs(of.fields) do
    if field.default == nil and not field.optional then names[#names + 1] = name end
  end
  return names[1] and names
end

---@param slot ondo.Slot
---@return table
local function of_instance(slot)
  local fitting, choices, bare = types.fitting(slot), {}, {}
  local names = ordered.keys(fitting)
  local implied = #names == 1 and names[1] == slot.accepts[1]
  for i, name in ipairs(names) do
    choices[i] = { allOf = { reference(name) }, required = not implied and { "type" } or nil }
    if not required_fields(fitting[name]) then bare[#bare + 1] = name end
  end
  choices[#choices + 1] = bare[1] and { enum = bare }
  return { anyOf = choices }
end

---@param slot ondo.Slot
---@return table
local function of_slot(slot)
  local result = slot.plain and {} or of_instance(slot)
  for key, value in pairs(PLAIN[slot.plain] or {}) do result[key] = value end
  if slot.min and slot.min > -math.huge then result.minimum = slot.min end
  if slot.max and slot.max < math.huge then result.maximum = slot.max end
  result.enum = slot.choices
  if slot.list then result = { type = "array", items = result } end
  if slot.switch then
    local options = { type = "object", minProperties = 1, additionalProperties = result }
    result = object({ initial = PLAIN.text, options = options, ["$schema"] = PLAIN.text }, { "initial", "options" })
  end
  result.description, result.default = slot.doc, slot.default
  if slot.list and slot.default and not slot.default[1] then result.default = setmetatable({}, ARRAY) end
  return result
end

---@param of ondo.DataType
---@return table
local function of_type(of)
  local properties = { type = { const = of.name }, ["$schema"] = PLAIN.text }
  for name, field in ordered.pairs(of.fields) do properties[name] = of_slot(field) end
  local result = object(properties, required_fields(of))
  result.description = of.doc
  return result
end

---@return table|false schema false if there is nothing to call
local function of_callbacks()
  local all = routines.all()
  local choices = { { enum = ordered.keys(all) } }
  for name, parameters in ordered.pairs(all) do
    local with = {}
    for parameter, type in pairs(parameters) do with[parameter] = PLAIN[type] end
    choices[#choices + 1] = object({ call = { const = name }, with = object(with) }, { "call" })
  end
  return #choices > 1 and { anyOf = choices }
end

---@param files table<string, ondo.Slot> that the game loads
---@return string
function schema.write(files)
  local root = { ["$schema"] = "http://json-schema.org/draft-07/schema#", definitions = { callback = of_callbacks() } }
  for name, each in ordered.pairs(types.declared) do root.definitions[name] = of_type(each) end
  for name, slot in ordered.pairs(files) do
    local file = of_slot(slot)
    file.title = name
    root.anyOf = root.anyOf or {}
    table.insert(root.anyOf, file)
  end
  return encode(root, "") .. "\n"
end

return schema
