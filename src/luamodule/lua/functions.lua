-- Lua functions as `Host` blocks.
local parts = ...
local checks, core, objects, values = parts.checks, parts.world, parts.objects, parts.values

---@class ondo.World
local World = core.World

---A call that a script is waiting for.
---@class ondo.PendingCall
---@field _world ondo.World
---@field _ticket integer
---@field _result_type integer
---@field _on_cancel fun(call: ondo.PendingCall)?
local Call = {}

local functions = {}

local meta = core.metatable(Call, "call")
local OVER = { [core.NOT_FOUND] = "this call is over" }

---False once it was finished, failed or cancelled.
---@return boolean
function Call:pending() return self._world._calls[self._ticket] == self end

---The script goes on in the next tick.
---@param result any
function Call:finish(result)
  local world = self._world
  core.try(world, OVER, "finish", self._ticket, values.variant(world, result, self._result_type, "the result"))
  world._calls[self._ticket] = nil
end

---In the next tick the message is reported, and the handler is switched off.
---@param message string
function Call:fail(message)
  core.try(self._world, OVER, "fail", self._ticket, checks.text(message, "the message"))
  self._world._calls[self._ticket] = nil
end

---@class ondo.FunctionOptions
---@field pure boolean? It changes nothing and cannot use the world, so its handlers stay batched.
---@field pending boolean? It gets an `ondo.PendingCall` before its arguments, and the script waits for that.
---@field on_cancel fun(call: ondo.PendingCall)? The script has stopped waiting.

local OPTIONS = { pure = "boolean", pending = "boolean", on_cancel = "function" }

---Makes `Host.Name` a block of the loads that follow. An error in `fn` is a diagnostic at the script's line.
---@param signature string such as `"Heal(object target, number amount = 1) -> number"`
---@param fn function
---@param options ondo.FunctionOptions?
function World:register(signature, fn, options)
  checks.text(signature, "the signature")
  checks.expect(type(fn) == "function", "what is registered", "a function", fn)
  options = checks.options(options, OPTIONS, "register")
  if options.on_cancel and not options.pending then checks.fail "on_cancel needs pending = true" end
  local entry = { fn = fn, takes_self = signature:find "%(%s*self%s*[,)]", pending = options.pending }
  entry.on_cancel = options.on_cancel
  local number = #self._functions + 1
  self._functions[number] = entry
  local refused = { [core.ARGUMENT] = "the function is refused" }
  core.try(self, refused, "register", entry, number, signature, options.pure, options.pending)
end

---@param world ondo.World
---@param entry table
---@param call ondo.PendingCall?
---@param self integer
---@param result_type integer
---@param variants any[][]
---@return any[]? variant
local function run(world, entry, call, self, result_type, variants)
  local arguments, count = { call }, call and 1 or 0
  if entry.takes_self then
    count = count + 1
    arguments[count] = objects.wrap(world, self)
  end
  for i, variant in ipairs(variants) do arguments[count + i] = values.plain(world, variant) end
  local result = entry.fn(table.unpack(arguments, 1, count + #variants))
  return not call and values.variant(world, result, result_type, "its result") or nil
end

---@param world ondo.World
---@param handlers table<string, function>
function functions.add_handlers(world, handlers)
  function handlers.call(number, ticket, self, result_type, variants)
    local entry, call = world._functions[number], nil
    if entry.pending then
      call = { _world = world, _ticket = ticket, _result_type = result_type, _on_cancel = entry.on_cancel }
      world._calls[ticket] = setmetatable(call, meta)
    end
    local ok, result = core.protected(world, run, world, entry, call, self, result_type, variants)
    if ok then return result end
    world._calls[ticket] = nil
    return tostring(result)
  end

  function handlers.cancel(ticket)
    local call = world._calls[ticket]
    world._calls[ticket] = nil
    if call and call._on_cancel then core.callback(world, call._on_cancel, call) end
  end
end

return functions
