-- Calling the library, and a world's life: loading, running and closing.
local parts = ...
local checks, native = parts.checks, parts.native

---@class ondo.World
---@field GVar table<string, any> The game's global variables, to read and assign.
---@field _box userdata
---@field _log string[]
---@field _diagnostics string[]
---@field _errors string[]? those of the call under way
---@field _objects table<integer, ondo.WorldObject> by handle
---@field _functions table[]
---@field _calls table<integer, ondo.PendingCall> by ticket
---@field _pads table<integer, boolean>
---@field _schema table?
---@field _callbacks integer that are running
---@field _loaded boolean?
---@field _in_a_tick boolean?
---@field _closed boolean?
local World = {}

-- With the values of ondo_status that get words of their own.
local core = { World = World, ARGUMENT = 1, STATE = 2, NOT_FOUND = 4, IO = 5, SCRIPT = 6, ROOM = 8, TYPE = 9 }

---Makes a class's methods say so when they are called with a dot, and an unknown one name the nearest.
---@param class table
---@param noun string
---@return table metatable
function core.metatable(class, noun)
  local meta, guarded = { __name = noun }, {}
  function meta.__index(_, name)
    if guarded[name] or tostring(name):match "^_" then return guarded[name] end
    local method = checks.pick(class, name, "this " .. noun, "method")
    guarded[name] = function(self, ...)
      if getmetatable(self) ~= meta then checks.fail("call this with a colon, as in %s:%s(...)", noun, name) end
      return method(self, ...)
    end
    return guarded[name]
  end
  return meta
end

---@param world ondo.World
---@return string
local function why_not_now(world)
  if world._callbacks > 0 then return "that cannot be done inside this callback" end
  if not world._loaded then return "no game is loaded" end
  if world._in_a_tick then return "that cannot be done between tick_begin and tick_end" end
  return World.running(world) and "that cannot be done now" or "the game has quit"
end

---Calls a method of the box, and gives its results. A status other than 0 is an error, or else gives false if
---`reasons` has false for it.
---@param world ondo.World
---@param reasons table<integer, string|false>? by status
---@param name string
---@param ... any
---@return any
function core.try(world, reasons, name, ...)
  local outer = world._errors
  world._errors = nil
  local status, result = native[name](world._box, ...)
  local errors = world._errors
  world._errors = outer
  if status == 0 then return result end
  if not status then checks.fail "the world is closed" end
  local reason = reasons and reasons[status]
  if reason == false then return false end
  reason = reason or status == core.STATE and why_not_now(world) or native.status_text(status)
  checks.fail("%s", errors and reason .. ":\n" .. table.concat(errors, "\n") or reason)
end

---@param world ondo.World
---@param name string
---@param ... any
---@return any
function core.call(world, name, ...) return core.try(world, nil, name, ...) end

---@param world ondo.World
---@param ... any
---@return any ...
local function leave_callback(world, ...)
  world._callbacks = world._callbacks - 1
  return ...
end

---As pcall, for a function of the user's that the library has asked for.
---@param world ondo.World
---@param fn function
---@param ... any
---@return boolean ok
---@return any result
function core.protected(world, fn, ...)
  world._callbacks = world._callbacks + 1
  return leave_callback(world, pcall(fn, ...))
end

---The same, but an error goes on to the method that the user called.
---@param world ondo.World
---@param fn function
---@param ... any
---@return any
function core.callback(world, fn, ...)
  local ok, result = core.protected(world, fn, ...)
  if not ok then error(result, 0) end
  return result
end

-- ---- Loading ----

---Sets `Game.Arg[name]` for the loads that follow.
---@param name string
---@param value string|number
function World:set_argument(name, value)
  local what = "the argument " .. checks.name(name, "an argument's name")
  if math.type(value) == "float" then value = ("%.17g"):format(value) end
  checks.expect(type(value) == "string" or type(value) == "number", what, "a string or a number", value)
  core.call(self, "set_argument", name, checks.text(tostring(value), what))
end

---Loads a game and runs tick 0. A mistake raises an error with the diagnostics, and the game before stays.
---@param path string? a folder with a main.lua, or one Lua file; by default "."
---@return ondo.World self
function World:load(path)
  local before = self._loaded and core.call(self, "revision")
  local ok, problem = pcall(core.call, self, "compile", checks.name(path or ".", "the game's path"))
  -- A callback's error is raised even if the game was replaced.
  if self._closed or core.try(self, { [core.STATE] = false }, "revision") == (before or false) then
    if not ok then error(problem, 0) end
    return self
  end
  self._loaded = true
  parts.objects.forget(self)
  core.call(self, "start")
  if not ok then error(problem, 0) end
  return self
end

---Runs the game's files again and keeps its state. A mistake raises an error, and the old game goes on.
---@param main_file string? its main file from now on
function World:reload(main_file) core.call(self, "reload", main_file and checks.name(main_file, "the main file")) end

---Reloads if a file has changed. Call it once a frame. A broken edit is a diagnostic, not an error.
---@param seconds number of real time since the last call
---@return boolean ok false for a broken edit, once
function World:watch(seconds)
  local broken = { [core.NOT_FOUND] = false, [core.IO] = false, [core.SCRIPT] = false }
  return core.try(self, broken, "watch", checks.number(seconds, "the time", 0, math.huge)) ~= false
end

---@class ondo.GameInfo
---@field title string?
---@field id string?
---@field folder string
---@field dimensions 2|3
---@field rate number Ticks a second.
---@field width integer
---@field height integer
---@field revision integer Rises with each load and reload.

---@return ondo.GameInfo
function World:game() return core.call(self, "game") end

---Which handlers are batched; or machines, trees and actions for Graphviz; or the JSON Schema of the data files.
---@param format "text"|"dot"|"schema"?
---@return string
function World:explain(format)
  local formats = { text = 0, dot = 1, schema = 2 }
  return core.call(self, "explain", checks.pick(formats, format or "text", "explain", "format"))
end

-- ---- Running ----

---Runs ticks, and stops early if the game quits.
---@param count integer? by default 1
---@return ondo.World self
function World:tick(count)
  for i = 1, checks.integer(count or 1, "the number of ticks", 0, math.maxinteger) do
    if i > 1 and not self:running() then break end
    core.call(self, "tick")
  end
  return self
end

---Runs the ticks that fit into a frame's real time, up to a quarter of a second, and keeps the rest.
---@param seconds number
---@return integer ticks that were due
function World:advance(seconds)
  local count = self:ticks_due(seconds)
  self:tick(count)
  return count
end

---As `advance`, for a host that runs the ticks itself.
---@param seconds number
---@return integer
function World:ticks_due(seconds)
  return core.call(self, "ticks_due", checks.number(seconds, "the time", 0, math.huge))
end

---How much of the next tick's time `advance` has been given, from 0 to below 1.
---@return number
function World:tick_fraction() return core.call(self, "tick_fraction") end

---Runs a tick up to and including `On.PhysicsUpdate`.
---@return number seconds of game time that a physics step should cover
function World:tick_begin()
  local seconds = core.call(self, "tick_begin")
  self._in_a_tick = true
  return seconds
end

---Runs the rest of the tick.
function World:tick_end()
  if self._callbacks > 0 then return core.call(self, "tick_end") end
  self._in_a_tick = false
  core.try(self, { [core.STATE] = "no tick has begun" }, "tick_end")
end

---Acts now on the spawns, messages and destructions that are waiting.
---@return ondo.World self
function World:settle()
  core.call(self, "settle")
  return self
end

---True from the load until the game quits or the world is closed.
---@return boolean
function World:running() return not self._closed and core.call(self, "running") end

---Ends the run: `When.Quit` runs, and the profile is kept. The world can still be read.
function World:quit() core.call(self, "quit") end

---Frees the world; in a callback, once the call under way is over. Closing it again does nothing.
function World:close()
  self._closed = true
  native.close(self._box)
end

-- ---- What it has said ----

---@class ondo.Stats
---@field tick integer The last that ran.
---@field objects integer
---@field allocations integer
---@field bytes integer
---@field peak_bytes integer
---@field errors integer
---@field warnings integer

---@return ondo.Stats
function World:stats() return core.call(self, "stats") end

---The lines of `Debug.Log` and `print` so far, unless `on_log` took them.
---@return string[]
function World:log() return table.move(self._log, 1, #self._log, 1, {}) end

---The errors, warnings and notes so far, as `file:line: error: message`, unless `on_diagnostic` took them.
---@return string[]
function World:diagnostics() return table.move(self._diagnostics, 1, #self._diagnostics, 1, {}) end

---Empties `log()` and `diagnostics()`.
function World:clear_output() self._log, self._diagnostics = {}, {} end

return core
