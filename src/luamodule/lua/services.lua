-- What the host provides to scripts by name, and their anchors.
local parts = ...
local checks, core, objects, values = parts.checks, parts.world, parts.objects, parts.values

---@class ondo.World
local World = core.World

---Gives `Inject(name)` a constant in the loads that follow.
---@param name string
---@param value number|boolean|string|ondo.Components|ondo.Color
function World:provide(name, value)
  local variant = values.guess(self, value, "the value of " .. checks.name(name, "a service's name"))
  core.try(self, { [core.TYPE] = "an object cannot be provided; use an anchor" }, "provide", name, variant)
end

---@param world ondo.World
---@param method string
---@param name any
---@param handle integer?
---@return any
local function with_anchor(world, method, name, handle)
  local symbol = core.call(world, "symbol", checks.name(name, "an anchor's name"))
  return core.try(world, { [core.NOT_FOUND] = ("the game has no anchor '%s'"):format(name) }, method, symbol, handle)
end

---@param name string of an `Anchor`
---@return ondo.WorldObject?
function World:anchor(name) return objects.wrap(self, with_anchor(self, "anchor", name)) end

---@param name string
---@param object ondo.WorldObject?
function World:set_anchor(name, object)
  local handle = objects.handle_of(self, object, "an anchor's target")
  if object then objects.script_of(object) end
  with_anchor(self, "set_anchor", name, handle)
end
