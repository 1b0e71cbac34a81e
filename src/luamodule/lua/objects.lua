-- Objects: making and finding them, their variables and their transforms.
local parts = ...
local checks, core, schema, values = parts.checks, parts.world, parts.schema, parts.values

---@class ondo.World
local World = core.World

---One of a game's objects. It is the same table each time, so `==` works and it can be a key.
---@class ondo.WorldObject
---@field Var table<string, any> Its variables, to read and assign.
---@field _world ondo.World
---@field _handle integer
---@field _known { id: integer?, script: string? } from when it was last seen
local Object = {}

local objects = { Object = Object }

local GLOBALS = 2
local meta = core.metatable(Object, "object")

---@param _ ondo.WorldObject
---@param name any
function meta.__newindex(_, name)
  checks.fail("an object has no .%s to assign; its variables are under .Var", name)
end

---@param object ondo.WorldObject
---@return string
function meta.__tostring(object)
  pcall(Object.exists, object)
  return object._known.id and ("%s #%d"):format(object._known.script, object._known.id) or "an object"
end

---@param object ondo.WorldObject
---@return table|false info
local function look_at(object)
  local info = core.try(object._world, { [core.NOT_FOUND] = false }, "describe", object._handle)
  if not info then return false end
  object._known.id, object._known.script = info.id, core.call(object._world, "symbol_name", info.script)
  return info
end

---@param object ondo.WorldObject
---@return table info
local function describe(object) return look_at(object) or checks.fail("%s is gone", object) end

---@param object ondo.WorldObject
---@return table declaration
function objects.script_of(object)
  describe(object)
  return schema.find(object._world, "script", object._known.script)
end

-- ---- Variables ----

---@param world ondo.World
---@param variable table its declaration
---@param value any
---@return string method
---@return any[] variant or variants
local function prepare_write(world, variable, value)
  local what = ("%s.%s"):format(variable.script and "Var" or "GVar", variable.name)
  if variable.capacity == 0 then return "set", values.variant(world, value, variable.type, what) end
  checks.expect(type(value) == "table", what, "an array", value)
  local items, count = {}, #value
  if count > variable.capacity then checks.fail("%s has room for %d items, not %d", what, variable.capacity, count) end
  for i = 1, count do items[i] = values.variant(world, value[i], variable.type, ("%s[%d]"):format(what, i)) end
  return "set_list", items
end

---@param world ondo.World
---@param object ondo.WorldObject? none for the GVars
---@return table<string, any>
function objects.variables(world, object)
  local function declared()
    return object and objects.script_of(object) or schema.of(world)
  end
  local function find(name)
    local owner = declared()
    local variable = checks.pick(owner.variable, name, owner.name or "the game", object and "variable" or "GVar")
    return variable, object and object._handle or GLOBALS
  end
  local function read(_, name)
    local variable, handle = find(name)
    if variable.capacity == 0 then return values.plain(world, core.call(world, "get", handle, variable.symbol)) end
    local items = core.call(world, "get_list", handle, variable.symbol)
    for i, item in ipairs(items) do items[i] = values.plain(world, item) or false end
    return items
  end
  local function write(_, name, value)
    local variable, handle = find(name)
    local method, variant = prepare_write(world, variable, value)
    core.call(world, method, handle, variable.symbol, variant)
  end
  local function each()
    local all = {}
    for name in pairs(declared().variable) do all[name] = read(nil, name) end
    return next, all
  end
  return setmetatable({}, { __index = read, __newindex = write, __pairs = each })
end

-- ---- Handles ----

---@param world ondo.World
---@param handle integer
---@return ondo.WorldObject?
function objects.wrap(world, handle)
  local object = world._objects[handle]
  if object or handle == 0 then return object end
  object = { _world = world, _handle = handle, _known = {}, Var = {} }
  object.Var = objects.variables(world, object)
  world._objects[handle] = setmetatable(object, meta)
  -- So that it can still be named once it is gone. Some callbacks may not look.
  pcall(look_at, object)
  return object
end

---A new game gives the same handles out again.
---@param world ondo.World
function objects.forget(world)
  for _, object in pairs(world._objects) do object._handle = 0 end
  world._objects = setmetatable({}, { __mode = "v" })
end

---@param value any
---@return boolean
function objects.is_object(value) return getmetatable(value) == meta end

---@param world ondo.World
---@param value any
---@param what string
---@return integer
function objects.handle_of(world, value, what)
  if not value then return 0 end
  checks.expect(objects.is_object(value), what, "an object or nil", value)
  if value._world ~= world then checks.fail("%s must be an object of the same world", what) end
  return value._handle
end

---@return boolean
function Object:exists() return not self._world._closed and look_at(self) and true end

---Rises with creation. It is known even once the object is gone.
---@return integer
function Object:id()
  pcall(look_at, self)
  return self._known.id or describe(self).id
end

---Its script's name. It is known even once the object is gone.
---@return string
function Object:script()
  self:id()
  return self._known.script
end

---@return ondo.WorldObject?
function Object:parent() return objects.wrap(self._world, describe(self).parent) end

---@return integer
function Object:player() return describe(self).player end

---@param player integer from 1
function Object:set_player(player)
  core.call(self._world, "set_player", describe(self).handle, checks.player(player))
end

---@return boolean
function Object:enabled() return describe(self).enabled end

---@param enabled boolean
function Object:set_enabled(enabled)
  checks.expect(type(enabled) == "boolean", "enabled", "a boolean", enabled)
  core.call(self._world, "enable", describe(self).handle, enabled)
end

---It goes, with its children, when the world next settles.
function Object:destroy() core.call(self._world, "destroy", describe(self).handle) end

-- ---- Transforms ----

local POSE_PARTS = { position = 1, rotation = 2, scale = 3 }

---@param world ondo.World
---@param part string
---@return integer
local function pose_type(world, part)
  return schema.of(world)[part == "rotation" and "rotation_type" or "position_type"]
end

---@param world ondo.World
---@param part string
---@param value any
---@return any[]
local function pose_variant(world, part, value)
  local kind = pose_type(world, part)
  if part == "scale" and type(value) == "number" then
    value = { value, value, kind == values.VECTOR3 and value or nil }
  end
  local variant, length = values.variant(world, value, kind, "the " .. part), 0
  for i = 2, #variant do
    if variant[i] - variant[i] ~= 0 then checks.fail("the %s must be finite", part) end
    length = length + (variant[i] + 0.0) ^ 2
  end
  if kind == values.ROTATION and length == 0 then checks.fail "the rotation must not have a length of 0" end
  return variant
end

---@param object ondo.WorldObject
---@param part string
---@return any
local function get_pose(object, part)
  local world, handle = object._world, describe(object).handle
  return values.plain(world, core.call(world, "get_pose", handle, POSE_PARTS[part], { pose_type(world, part) }))
end

---@param object ondo.WorldObject
---@param part string
---@param value any
local function set_pose(object, part, value)
  local world, handle = object._world, describe(object).handle
  core.call(world, "set_pose", handle, POSE_PARTS[part], pose_variant(world, part, value))
end

---@return ondo.Components
function Object:position() return get_pose(self, "position") end

---@param position ondo.Components
function Object:set_position(position) set_pose(self, "position", position) end

---@return number|ondo.Components rotation degrees in 2D, and a quaternion in 3D
function Object:rotation() return get_pose(self, "rotation") end

---@param rotation number|ondo.Components
function Object:set_rotation(rotation) set_pose(self, "rotation", rotation) end

---@return ondo.Components
function Object:scale() return get_pose(self, "scale") end

---@param scale number|ondo.Components
function Object:set_scale(scale) set_pose(self, "scale", scale) end

-- ---- Making and finding ----

---@class ondo.SpawnOptions
---@field position ondo.Components?
---@field rotation number|ondo.Components?
---@field scale number|ondo.Components?
---@field player integer?
---@field Var table<string, any>?

local SPAWN_OPTIONS =
  { position = "table", rotation = "number or table", scale = "number or table", player = "number", Var = "table" }

---The object can be read and written at once. It runs `On.Ready`, and can be found, when the world next settles.
---@param script string
---@param options ondo.SpawnOptions?
---@return ondo.WorldObject
function World:spawn(script, options)
  local declared, steps = schema.find(self, "script", script), {}
  -- All is checked first, so that a mistake spawns nothing.
  options = checks.options(options, SPAWN_OPTIONS, "spawn")
  for part, number in pairs(POSE_PARTS) do
    steps[#steps + 1] = options[part] and { "set_pose", number, pose_variant(self, part, options[part]) }
  end
  steps[#steps + 1] = options.player and { "set_player", checks.player(options.player) }
  for name, value in pairs(options.Var or {}) do
    local variable = checks.pick(declared.variable, name, script, "variable")
    local method, variant = prepare_write(self, variable, value)
    steps[#steps + 1] = { method, variable.symbol, variant }
  end

  local handle = core.try(self, { [core.ROOM] = "there is no room for another " .. script }, "spawn", declared.symbol)
  for _, step in ipairs(steps) do core.call(self, step[1], handle, step[2], step[3]) end
  return objects.wrap(self, handle) --[[@as ondo.WorldObject]]
end

---@param world ondo.World
---@param kind string?
---@return integer[]
local function handles_of(world, kind)
  return core.call(world, "find", kind == nil and 0 or schema.find(world, "kind", kind).symbol)
end

---The settled objects, disabled ones too, from the oldest.
---@param kind string? a script or a tag; by default all
---@return ondo.WorldObject[]
function World:all(kind)
  local found, ids = {}, {}
  for i, handle in ipairs(handles_of(self, kind)) do
    found[i] = objects.wrap(self, handle)
    ids[found[i]] = core.call(self, "describe", handle).id
  end
  table.sort(found, function(a, b) return ids[a] < ids[b] end)
  return found
end

---The first of `all`.
---@param kind string?
---@return ondo.WorldObject?
function World:first(kind) return self:all(kind)[1] end

---The length of `all`.
---@param kind string?
---@return integer
function World:count(kind) return #handles_of(self, kind) end

return objects
