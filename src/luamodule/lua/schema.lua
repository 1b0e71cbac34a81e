-- What the game declares, by name. Every name that the user gives is looked up here first, for a clear error.
local parts = ...
local checks, core, values = parts.checks, parts.world, parts.values

---@class ondo.World
local World = core.World

local schema = {}

local KINDS = { [0] = "script", "tag", "variable", "machine", "state", "action", "message", "field", "input" }

---Sorts the declarations into tables by name, each inside what it belongs to.
---@param world ondo.World
---@return table
local function index(world)
  local game = { kind = {}, script = {}, variable = {}, message = {}, input = {} }
  for _, declared in ipairs(core.call(world, "declarations")) do
    local kind, script = KINDS[declared.kind], game.script[declared.script]
    if kind == "script" then declared.variable, declared.machine, declared.action = {}, {}, {} end
    if kind == "machine" then declared.state = {} end
    if kind == "message" then declared.field = {} end
    if kind == "script" or kind == "tag" then game.kind[declared.name] = declared end
    local owner = kind == "state" and script.machine[declared.owner]
      or kind == "field" and game.message[declared.owner]
      or script
      or game
    if owner[kind] then owner[kind][declared.name] = declared end
  end
  return game
end

---@param world ondo.World
---@return table
function schema.of(world)
  local revision = core.call(world, "revision")
  if not world._schema or world._schema.revision ~= revision then
    local game, flat = index(world), world:game().dimensions == 2
    game.revision = revision
    game.position_type = flat and values.VECTOR2 or values.VECTOR3
    game.rotation_type = flat and values.NUMBER or values.ROTATION
    world._schema = game
  end
  return world._schema
end

---@param world ondo.World
---@param kind "kind"|"script"|"message"|"input"
---@param name any
---@return table declaration
function schema.find(world, kind, name)
  return checks.pick(schema.of(world)[kind], name, "the game", kind == "kind" and "script or tag" or kind)
end

---@class ondo.Declaration
---@field kind "script"|"tag"|"variable"|"machine"|"state"|"action"|"message"|"field"|"input"
---@field name string
---@field script string? That it belongs to; none for a GVar.
---@field owner string? A state's machine, or a field's message.
---@field type string? Such as "number" or "vector2".
---@field capacity integer? Of a list.

---@return ondo.Declaration[]
function World:declarations()
  local all = core.call(self, "declarations")
  for _, declared in ipairs(all) do
    declared.kind, declared.type, declared.symbol = KINDS[declared.kind], values.TYPE_NAMES[declared.type], nil
    if declared.capacity == 0 then declared.capacity = nil end
  end
  return all
end

return schema
