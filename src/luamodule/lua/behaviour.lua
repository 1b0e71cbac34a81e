-- Messages, damage, machines and actions.
local parts = ...
local checks, core, objects, schema, values = parts.checks, parts.world, parts.objects, parts.schema, parts.values

---@class ondo.World
local World = core.World

---@class ondo.WorldObject
local Object = objects.Object

---@param world ondo.World
---@param name any
---@param fields any
---@return integer symbol
---@return any[] variants
local function prepare_message(world, name, fields)
  local message, variants = schema.find(world, "message", name), {}
  checks.expect(fields == nil or type(fields) == "table", "the fields of " .. name, "a table", fields)
  for key, value in pairs(fields or {}) do
    local field = checks.pick(message.field, key, "the message " .. name, "field")
    variants[#variants + 1] = values.variant(world, value, field.type, "the field " .. key)
    variants[#variants].symbol = field.symbol
  end
  return message.symbol, variants
end

---It is delivered when the world next settles. A message that no script sends needs a `Message.Declare`.
---@param message string
---@param fields table<string, any>?
function Object:send(message, fields)
  objects.script_of(self)
  core.call(self._world, "send", self._handle, prepare_message(self._world, message, fields))
end

---As `object:send`, to all.
---@param message string
---@param fields table<string, any>?
function World:broadcast(message, fields) core.call(self, "broadcast", prepare_message(self, message, fields)) end

---For `On.DamageTaken`, when the world next settles.
---@param amount number
---@param point ondo.Components? by default the object's position
function Object:damage(amount, point)
  local world = self._world
  objects.script_of(self)
  checks.expect(type(amount) == "number", "the amount", "a number", amount)
  local at = point and values.variant(world, point, schema.of(world).position_type, "the point")
  core.call(world, "damage", self._handle, amount, at)
end

---@param object ondo.WorldObject
---@param kind "machine"|"action"
---@param name any
---@return table declaration
local function find(object, kind, name)
  local script = objects.script_of(object)
  return checks.pick(script[kind], name, script.name, kind)
end

---@param object ondo.WorldObject
---@param reasons table<integer, string>
---@param method string
---@param ... any
local function request(object, reasons, method, ...)
  reasons[core.STATE] = ("%s cannot take that request before it has settled"):format(object)
  core.try(object._world, reasons, method, object._handle, ...)
end

---The innermost state; nil while a priority machine is empty.
---@param machine string
---@return string?
function Object:state(machine)
  return core.call(self._world, "state", self._handle, find(self, "machine", machine).symbol)
end

---Switches a state machine, or pushes onto a priority machine, at once.
---@param machine string
---@param state string
---@param arguments table<string, any>?
function Object:enter(machine, state, arguments)
  local declared, variants, names = find(self, "machine", machine), {}, {}
  local target = checks.pick(declared.state, state, "the machine " .. machine, "state")
  checks.expect(arguments == nil or type(arguments) == "table", "the arguments of " .. state, "a table", arguments)
  for name, value in pairs(arguments or {}) do
    names[#names + 1] = checks.name(name, "an argument's name")
    variants[#names] = values.guess(self._world, value, "the argument " .. name)
    variants[#names].symbol = core.call(self._world, "symbol", name)
  end
  table.sort(names)
  local given = table.concat(names, " or ")
  request(self, {
    [core.NOT_FOUND] = ("the state %s has no argument %s"):format(state, given),
    [core.TYPE] = ("the state %s takes another type for %s"):format(state, given),
  }, "enter", declared.symbol, target.symbol, variants)
end

---Takes a state off a priority machine, at once.
---@param machine string
---@param state string
function Object:pop(machine, state)
  local declared = find(self, "machine", machine)
  local target = checks.pick(declared.state, state, "the machine " .. machine, "state")
  request(self, { [core.TYPE] = machine .. " is no priority machine" }, "pop", declared.symbol, target.symbol)
end

---@param object ondo.WorldObject
---@param method string
---@param action any
local function ask(object, method, action)
  local symbol = find(object, "action", action).symbol
  request(object, { [core.TYPE] = ("%s is a group, so only its members can be asked to %s"):format(action, method) },
    method, symbol)
end

---The rules may refuse it; see `is_active`.
---@param action string
function Object:activate(action) ask(self, "activate", action) end

---@param action string
function Object:deactivate(action) ask(self, "deactivate", action) end

---@param action string
function Object:cancel(action) ask(self, "cancel", action) end

---@param action string
---@return boolean
function Object:is_active(action)
  return core.call(self._world, "is_active", self._handle, find(self, "action", action).symbol)
end
