-- What a catalogue's data types cannot say. The blocks would refuse much of it too, but without the place in the file.
local kits = require "ondo.kits"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"
local ordered = require "ondo.ordered"
local wording = require "ondo.wording"
local _ENV = kits.globals

local checks = {}

local MOST_SOCKETS, MOST_SOCKET_TYPES, FARTHEST_SOCKET = 64, 64, 1e6

---The fields that each kind of joint has, besides those that all have.
local JOINT_FIELDS = {
  fixed = {},
  hinge = { min = true, max = true, speed = true, torque = true },
  configurable = { min = true, max = true, axis = true, turns = true, stiffness = true, damping = true, rest = true },
}
local COMMON_FIELDS = { type = true, kind = true, breakForce = true, breakTorque = true, collide = true }

---@alias ondo.construction.Refuse fun(path: string, format: string, ...)

---@param refuse ondo.construction.Refuse
---@param path string
---@param items table[]
---@return table<string, any> named
local function index_names(refuse, path, items)
  local named = {}
  for i, item in ipairs(items) do
    local at = ("%s[%d].name"):format(path, i - 1)
    if item.name == "" then refuse(at, "a name cannot be empty") end
    if named[item.name] then refuse(at, "there is already one called '%s'", item.name) end
    named[item.name] = item
  end
  return named
end

---@param refuse ondo.construction.Refuse
---@param path string
---@param name string
---@param connectors table<string, any>
local function check_connector_name(refuse, path, name, connectors)
  if not connectors[name] then refuse(path, "there is no connector '%s'%s", name, wording.choices(name, connectors)) end
end

---@param refuse ondo.construction.Refuse
---@param connectors ondo.construction.Connector[]
---@return table<string, ondo.construction.Connector>
local function check_connectors(refuse, connectors)
  local named, fitting = index_names(refuse, "connectors", connectors), { pin = true, hole = true }
  for i, connector in ipairs(connectors) do
    local path, joint = ("connectors[%d]"):format(i - 1), connector.joint
    for j, name in ipairs(connector.fits) do
      check_connector_name(refuse, ("%s.fits[%d]"):format(path, j - 1), name, named)
      fitting[name], fitting[connector.name] = true, true
    end
    for name in pairs(joint or {}) do
      if joint and not COMMON_FIELDS[name] and not JOINT_FIELDS[joint.kind][name] then
        refuse(path .. ".joint." .. name, "a %s joint has no %s", joint.kind, name)
      end
    end
    if joint and joint.min and joint.max and joint.min > joint.max then
      refuse(path .. ".joint", "its min, %g, is above its max, %g", joint.min, joint.max)
    end
  end
  if #ordered.keys(fitting) > MOST_SOCKET_TYPES then
    refuse("connectors", 'a game has at most %d, "pin" and "hole" among them', MOST_SOCKET_TYPES)
  end
  for i, connector in ipairs(connectors) do
    if not fitting[connector.name] then
      refuse(("connectors[%d]"):format(i - 1), "nothing fits '%s'", connector.name)
    end
  end
  return named
end

---@param refuse ondo.construction.Refuse
---@param path string
---@param row table of sockets
---@param connectors table<string, any>
local function check_row(refuse, path, row, connectors)
  check_connector_name(refuse, path .. ".connector", row.connector, connectors)
  for axis, first in ipairs(kits.components(row.at)) do
    local last = first + (row.every and kits.components(row.every)[axis] * (row.count - 1.0) or 0)
    if math.max(math.abs(first), math.abs(last)) > FARTHEST_SOCKET then
      refuse(path, "a socket lies at most %g from its part along each axis", FARTHEST_SOCKET)
    end
  end
end

---@param refuse ondo.construction.Refuse
---@param path string
---@param part ondo.construction.Part
---@param connectors table<string, any>
local function check_part(refuse, path, part, connectors)
  if not part.hitboxes[1] then refuse(path, "'%s' needs a hitbox, or it could not be picked", part.name) end
  local shares = 360 / part.symmetry
  if part.symmetry > 0 and math.abs(math.floor(shares + 0.5) - shares) * part.symmetry >= 0.1 then
    refuse(path .. ".symmetry", "%g degrees is no whole share of 360", part.symmetry)
  end
  if part.symmetry > 0 and shares > 360.5 then refuse(path .. ".symmetry", "it is 1 degree or more, or 0 for any") end
  local sockets = 0
  for i, row in ipairs(part.sockets) do
    check_row(refuse, ("%s.sockets[%d]"):format(path, i - 1), row, connectors)
    sockets = sockets + row.count
  end
  if sockets > MOST_SOCKETS then refuse(path .. ".sockets", "a part has at most %d, not %d", MOST_SOCKETS, sockets) end
  for _, field in ipairs { "hitboxes", "looks" } do
    for i, shape in ipairs(part[field]) do
      local at = ("%s.%s[%d]"):format(path, field, i - 1)
      if (shape.size == nil) == (shape.radius == nil) then refuse(at, 'this needs either a "size" or a "radius"') end
      if shape.radius and rawget(shape, "image") then refuse(at, 'an image has a "size", not a "radius"') end
      if field == "hitboxes" and shape.size and math.min(table.unpack(kits.components(shape.size))) < 0 then
        refuse(at .. ".size", "a hitbox's size cannot be negative")
      end
    end
  end
end

---@param refuse ondo.construction.Refuse
---@param parts ondo.construction.Part[]
---@param kinds table<string, boolean>
local function check_ignored(refuse, parts, kinds)
  for i, part in ipairs(parts) do
    for j, kind in ipairs(part.body and part.body.ignores or {}) do
      if not kinds[kind] then
        refuse(("parts[%d].body.ignores[%d]"):format(i - 1, j - 1), "there is no script or tag '%s'%s", kind,
          native.suggest(kind, kinds))
      end
    end
  end
end

---@param file string
---@param data table what Data.Load gave
---@param ghost string what follows a part's name in that of its ghost
---@return table<string, ondo.construction.Part> parts
---@return table<string, ondo.construction.Connector> connectors
function checks.catalogue(file, data, ghost)
  local where = native.register((file:gsub("^%./", "")))
  ---@type ondo.construction.Refuse
  local function refuse(path, problem, ...) mistakes.raise(where, "%s: %s", path, problem:format(...)) end

  if not data.parts[1] then refuse("parts", "a catalogue needs at least one part") end
  local connectors = check_connectors(refuse, data.connectors)
  local parts = index_names(refuse, "parts", data.parts)
  for i, part in ipairs(data.parts) do
    local path = ("parts[%d]"):format(i - 1)
    if part.name == "Main" or parts[part.name:match("^(.+) " .. ghost .. "$")] then
      refuse(path .. ".name", "'%s' is the name of another script", part.name)
    end
    check_part(refuse, path, part, connectors)
  end
  kits.with_kinds(function(kinds) check_ignored(refuse, data.parts, kinds) end)
  return parts, connectors
end

return checks
