-- Between plain Lua values and variants, which are arrays of an ondo_variant_type and the value's components.
local parts = ...
local checks = parts.checks

---A vector, or a rotation in 3D. An array of the components is accepted too.
---@alias ondo.Components { x: number, y: number, z: number?, w: number? }|number[]

---From 0 to 1. An array, `"#rgb"` and `"#rrggbb"` are accepted too, and alpha may be left out.
---@alias ondo.Color { r: number, g: number, b: number, a: number }

local NONE, NUMBER, BOOL, TEXT, VECTOR2, VECTOR3, ROTATION, COLOR, OBJECT = 0, 1, 2, 3, 4, 5, 6, 7, 8

local values = { NUMBER = NUMBER, BOOL = BOOL, VECTOR2 = VECTOR2, VECTOR3 = VECTOR3, ROTATION = ROTATION }
values.TYPE_NAMES = { "number", "bool", "text", "vector2", "vector3", "rotation", "color", "object" }

local KEYS = {
  [VECTOR2] = { "x", "y" },
  [VECTOR3] = { "x", "y", "z" },
  [ROTATION] = { "x", "y", "z", "w" },
  [COLOR] = { "r", "g", "b", "a" },
}

---Whole numbers are integers, as they are inside Call.
---@param number number
---@return number
local function tidy(number) return math.abs(number) <= 2 ^ 53 and math.tointeger(number) or number end

---@param world ondo.World
---@param variant any[]
---@return any
function values.plain(world, variant)
  local kind, first = variant[1], variant[2]
  if kind == NUMBER then return tidy(first) end
  if kind == OBJECT then return parts.objects.wrap(world, first) end
  if not KEYS[kind] then return first end
  local value = {}
  for i, key in ipairs(KEYS[kind]) do value[key] = tidy(variant[i + 1]) end
  return value
end

---@param text string
---@return number[]?
local function parse_color(text)
  local digits = text:match "^#(%x+)$" or ""
  if #digits <= 4 then digits = digits:gsub(".", "%0%0") end
  if #digits ~= 6 and #digits ~= 8 then return nil end
  local color = {}
  for pair in digits:gmatch ".." do color[#color + 1] = tonumber(pair, 16) / 255 end
  return color
end

---@param value any
---@param kind integer
---@param what string
---@return any[]
local function from_components(value, kind, what)
  local keys, variant = KEYS[kind], { kind }
  local given = kind == COLOR and type(value) == "string" and parse_color(value) or value
  local fits = type(given) == "table" and not parts.objects.is_object(given) and #given <= #keys
  for i, key in ipairs(keys) do
    local component = fits and (given[key] or given[i] or key == "a" and 1)
    fits = type(component) == "number"
    table.insert(variant, i + 1, component)
  end
  if fits and not (kind == VECTOR2 and given.z) then return variant end
  local shown = type(value) == "table" and "a table of another shape" or checks.show(value)
  return checks.fail("%s must be a %s, { %s }, not %s", what, values.TYPE_NAMES[kind], table.concat(keys, ", "), shown)
end

---@param world ondo.World
---@param value any
---@param kind integer
---@param what string
---@return any[]
function values.variant(world, value, kind, what)
  if kind == NONE then return { NONE } end
  if KEYS[kind] then return from_components(value, kind, what) end
  if kind == OBJECT then return { OBJECT, parts.objects.handle_of(world, value, what) } end
  if kind == TEXT then return { TEXT, checks.text(value, what) } end
  local wanted = kind == BOOL and "boolean" or "number"
  checks.expect(type(value) == wanted, what, "a " .. wanted, value)
  return { kind, value }
end

local KINDS = { number = NUMBER, boolean = BOOL, string = TEXT }

---For a value whose type nothing declares.
---@param world ondo.World
---@param value any
---@param what string
---@return any[]
function values.guess(world, value, what)
  local kind = KINDS[type(value)]
  checks.expect(kind or type(value) == "table", what, "a number, boolean, string, vector, color or object", value)
  kind = kind
    or parts.objects.is_object(value) and OBJECT
    or value.r and COLOR
    or (value.w or value[4]) and ROTATION
    or (value.z or value[3]) and VECTOR3
    or VECTOR2
  return values.variant(world, value, kind, what)
end

return values
