-- What a function given to `Call` works with: `self`, other objects and `World`.
-- Variables are read and assigned directly. Everything else is blocks, which `Do` and `Get` run at once.
local Vector = require "ondo.vector"
local blocks = require "ondo.blocks"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"
local ordered = require "ondo.ordered"

local call = {}

local build = blocks.build_named

---@class ondo.Object
---@field Var table<string, any>

-- The key of an object's handle; the bindings read it too.
local HANDLE = 1
local Object = {}
call.Object = Object

---The bindings make one table for each object, so that `==` works and objects can be keys.
---@type table<integer, ondo.Object>
call.objects = setmetatable({}, { __mode = "v" })

---@param object ondo.Object
---@param where ondo.Where
---@return ondo.Block
local function as_block(object, where)
  return build("Object.Handle", where, nil, rawget(object, HANDLE))
end

blocks.stand_ins[Object] = as_block

---@param handle integer? nil for the caller
---@param where ondo.Where
---@param ... any
---@return any[] yielded
local function run(handle, where, ...)
  local yielded, at, message = native.run(handle or native.caller(), blocks.statements(where, ...))
  return yielded or error(mistakes.raise(at ~= 0 and at or where, "%s", message))
end

---@type table<string, fun(handle: integer?, where: ondo.Where, ...): any>
local commands = {}

function commands.Do(handle, where, ...)
  run(handle, where, ...)
end

function commands.Get(handle, where, value)
  return run(handle, where, build("Yield", where, nil, value))[1]
end

function commands.All(handle, where, source)
  local yield = build("Yield", where, nil, build("Loop.Item", where))
  return run(handle, where, build("Do", where, build("ForEach", where, nil, source), yield))
end

---Computes a block, or the blocks that are a table's items.
---@param value any
---@return any
local function plain(value)
  if type(value) ~= "table" then return value end
  if blocks.is_block(value) then return commands.Get(nil, native.here(), value) end
  local has_blocks = false
  for _, item in next, value do has_blocks = has_blocks or blocks.is_block(item) end
  if not has_blocks then return value end
  local computed = {}
  for key, item in ordered.pairs(value) do
    if blocks.is_block(item) then item = plain(item) end
    computed[key] = item
  end
  return computed
end
call.plain = plain

---A function that may be called with a dot or with a colon.
---@param owner table
---@param least integer
---@param fn fun(where: ondo.Where, ...): any
---@return function
local function method(owner, least, fn)
  return native.located(function(where, ...)
    local with_colon = rawequal((...), owner) and select("#", ...) > least
    return fn(where, select(with_colon and 2 or 1, ...))
  end)
end

---A block's method, run at once.
---@param owner table
---@param name any
---@param handle integer? whose blocks these are
---@param receiver fun(where: ondo.Where): ondo.Block
---@return function?
local function block_method(owner, name, handle, receiver)
  local spec = blocks.members[name]
  if not spec or spec.property then return nil end
  return method(owner, spec.least, function(where, ...)
    return commands[spec.statement and "Do" or "Get"](handle, where, blocks.build(spec, where, receiver(where), ...))
  end)
end

function Vector.__index(v, name)
  return block_method(v, name, nil, function(where)
    if v.z then return build("Vector3", where, nil, v.x, v.y, v.z) end
    return build("Vector2", where, nil, v.x, v.y)
  end)
end

---The array is a copy, but list methods called on it act on the list itself.
---@param items any[]
---@param scope "Var"|"GVar"|"Profile"
---@param name string
---@param handle integer? of the list's owner
---@return any[]
function call.with_list_methods(items, scope, name, handle)
  local function list(where) return build(scope .. ".*", where, nil, name) end
  return setmetatable(items, { __index = function(_, key) return block_method(items, key, handle, list) end })
end

---@param owner table
---@param handle integer?
---@param name any
---@return function?
local function command(owner, handle, name)
  return commands[name] and method(owner, name == "Do" and 0 or 1, function(where, ...)
    return commands[name](handle, where, ...)
  end)
end

function Object.__index(object, name)
  local handle = rawget(object, HANDLE)
  local member = name == "Var" and native.variables(handle)
    or command(object, handle, name)
    or block_method(object, name, nil, function(where) return as_block(object, where) end)
  if not member then
    mistakes.raise(native.here(), "an object has no .%s; it has .Var, .Do(...), .Get(...), .Position() and more", name)
  end
  rawset(object, name, member)
  return member
end

function Object.__newindex(_, name)
  mistakes.raise(native.here(), "an object has no .%s to assign; its variables are under .Var", name)
end

function Object.__tostring(object)
  return object.Exists() and object.Name() or "none"
end

---@type table<string, any>
call.World = { GVar = native.variables "GVar", Profile = native.variables "Profile" }
for name in pairs(commands) do call.World[name] = command(call.World, nil, name) end
setmetatable(call.World, {
  __index = function(_, name)
    mistakes.raise(native.here(), "World has no .%s; it has .GVar, .Profile, .Do(...), .Get(...) and .All(...)", name)
  end,
})

---After the outermost `Call`.
---@param warns boolean of the statements that were built and never run
function call.forget_blocks(warns)
  local records = blocks.take_built()
  if not (records and warns) then return end
  for _, record in ipairs(records) do
    if record.spec.statement and not record.used then
      local name, where = blocks.describe(record)
      native.warn(where, ("nothing runs this %s; inside Call, pass it to self.Do(...)"):format(name))
    end
  end
end

return call
