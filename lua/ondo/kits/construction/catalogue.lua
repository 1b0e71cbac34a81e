-- Reads the catalogue, and declares two scripts for each part: its own and its ghost's.
local checks = require "ondo.kits.construction.checks"
local format = require "ondo.kits.construction.format"
local kits = require "ondo.kits"
local _ENV = kits.globals

---@class ondo.construction.Catalogue
---@field parts ondo.construction.Part[]
---@field connectors ondo.construction.Connector[]
---@field kinds table<string, string[]> the parts that each name and tag stands for
---@field named table<string, ondo.construction.Part>
---@field is_3d boolean

---@class ondo.construction.CatalogueOptions
---@field fields? table<string, string|table> more fields for a part, written as for `Data.Type`
---@field part? fun(part: ondo.construction.Part) runs in each part's script
---@field ghost? fun(part: ondo.construction.Part, tint: block.Color) runs in each ghost's script

local catalogue = { PART = "Part", GHOST = "Ghost", TINT = "construction.tint" }

local GHOST_LAYERS = 100
local OPTIONS = { fields = "table or nil", part = "function or nil", ghost = "function or nil" }

---@param data table from the file
---@return table plain
local function fields_of(data)
  local fields = {}
  for name, value in pairs(data) do fields[name] = value end
  return fields
end

---The fields of a joint that are options of its block.
---@param joint table
---@return table
function catalogue.options_of(joint)
  local options = fields_of(joint)
  options.type, options.kind = nil, nil
  return options
end

---@param name block.Text
---@param names string[]
---@return block.Bool
function catalogue.is_among(name, names)
  local tests = {}
  for i, each in ipairs(names) do tests[i] = name.Is(each) end
  return tests[2] and Or(table.unpack(tests)) or tests[1]
end

---@param part ondo.construction.Part
---@param found ondo.construction.Catalogue
---@param connectors table<string, ondo.construction.Connector>
local function declare_shape(part, found, connectors)
  for _, box in ipairs(part.hitboxes) do
    local hitbox = box.radius and Hitbox.Circle(box.radius)
      or found.is_3d and Hitbox.Box(box.size.x, box.size.y, box.size.z)
      or Hitbox.Box(box.size.x, box.size.y)
    if box.at then hitbox.At(box.at) end
  end
  local counts = {}
  for _, row in ipairs(part.sockets) do
    local name, rotation = row.connector, row.rotation
    if rotation and found.is_3d then rotation = Rotation(rotation.x, rotation.y, rotation.z) end
    for i = 1, row.count do
      counts[name] = (counts[name] or 0) + 1
      local at = row.every and row.at + row.every * (i - 1) or row.at
      Socket(name .. counts[name], name, { at = at, rotation = rotation, radius = connectors[name].radius })
    end
  end
end

---@param part ondo.construction.Part
---@param tint block.Color? of a ghost
local function draw(part, tint)
  for _, look in ipairs(part.looks) do
    local options = { color = tint and look.color * tint or look.color, offset = look.at, radius = look.radius }
    options.layer = look.layer + (tint and GHOST_LAYERS or 0)
    if look.size then options.width, options.height = look.size.x, look.size.y end
    if look.image then
      options.image, options.smooth = look.image, look.smooth
    elseif look.size then
      options.corner = look.corner
    end
    Draw[look.image and "Sprite" or look.size and "Box" or "Circle"](options)
  end
end

---@param file string
---@param options ondo.construction.CatalogueOptions?
---@return ondo.construction.Catalogue
function catalogue.load(file, options)
  kits.check("the file of Construction.Catalogue", file, "name")
  options = kits.options("Construction.Catalogue", options, OPTIONS)
  local is_3d = kits.is_3d "Construction.Catalogue"
  format.declare_types(is_3d, options.fields or {})
  local data = Data.Load(file, "Construction.Catalogue")
  local named, connectors = checks.catalogue(file, data, catalogue.GHOST)
  local found = { parts = data.parts, connectors = data.connectors, named = named, kinds = {}, is_3d = is_3d }

  for _, connector in ipairs(data.connectors) do
    for _, other in ipairs(connector.fits) do Socket.Fits(connector.name, other) end
  end
  for _, part in ipairs(data.parts) do
    for _, kind in ipairs { part.name, catalogue.PART, table.unpack(part.tags) } do
      found.kinds[kind] = found.kinds[kind] or {}
      table.insert(found.kinds[kind], part.name)
    end
    Script(part.name, function()
      Tag(catalogue.PART, table.unpack(part.tags))
      Build.Part()
      if part.symmetry ~= 360 then Build.Symmetry(part.symmetry, is_3d and Vector3.up or Vector3.forward) end
      declare_shape(part, found, connectors)
      if part.body then Body(fields_of(part.body)) end
      draw(part)
      if options.part then options.part(part) end
    end)
    Script(part.name .. " " .. catalogue.GHOST, function()
      Tag(catalogue.GHOST)
      Var[catalogue.TINT] = Color(1, 1, 1, 0)
      declare_shape(part, found, connectors)
      draw(part, Var[catalogue.TINT])
      if options.ghost then options.ghost(part, Var[catalogue.TINT]) end
    end)
  end
  return found
end

return catalogue
