-- The globals that a game sees: plain Lua that reaches nothing outside, and no undeclared names.
local files = require "ondo.files"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"
local ordered = require "ondo.ordered"

---`drew` is whether the game has used math.random.
local sandbox = { drew = false }

local SHARED = [[_VERSION assert error getmetatable ipairs pcall rawequal rawget rawlen rawset select
  tonumber tostring type xpcall]]
local COPIED = "coroutine math string table utf8"
local WITHHELD = { io = true, os = true, debug = true, package = true, dofile = true, loadfile = true }
local LONGEST_CALL_CHAIN = 100

---The functions that other engines call by name, and the events for them.
local CALLBACKS = {
  Awake = "On.Ready()", Start = "On.Ready()", _ready = "On.Ready()", _init = "On.Ready()",
  Update = "On.Update()", update = "On.Update()", _process = "On.Update()", _update = "On.Update()",
  FixedUpdate = "On.PhysicsUpdate()", _physics_process = "On.PhysicsUpdate()", LateUpdate = "On.LateUpdate()",
  OnTriggerEnter = "On.TriggerEnter()", OnCollisionEnter = "On.CollisionEnter()", OnDestroy = "On.Destroy()",
}

---Such functions are kept out of the globals until they are read, which shows whether they ever are.
---@type table<string, { value: function, where: ondo.Where }>
local unread = {}

---@param globals table
---@param may_read_later boolean
function sandbox.finish(globals, may_read_later)
  for name, kept in ordered.pairs(unread) do
    rawset(globals, name, kept.value)
    if not may_read_later then
      local format = "nothing calls %s, and Ondo calls no function by its name; write %s.Do(...)"
      native.warn(kept.where, format:format(name, CALLBACKS[name]))
    end
  end
  unread = {}
end

---@param globals table
local function make_strict(globals)
  local declared = {}
  setmetatable(globals, {
    __newindex = function(_, name, value)
      declared[name] = true
      local is_callback = CALLBACKS[name] and type(value) == "function"
      unread[name] = is_callback and { value = value, where = native.here() } or nil
      if not is_callback then rawset(globals, name, value) end
    end,
    __index = function(_, name)
      local kept = unread[name]
      if kept then
        unread[name] = nil
        return rawget(rawset(globals, name, kept.value), name)
      end
      if declared[name] then return nil end
      local where = mistakes.place_of(name)
      if WITHHELD[name] then mistakes.raise(where, "'%s' is not available to games", name) end
      if name == "Host" then
        mistakes.raise(where, "Host is empty: the host has registered no functions (`ondo run` and `check` have none)")
      end
      local advice = require("ondo.advice").on_unknown(nil, tostring(name), globals)
      mistakes.raise(where, "'%s' is not declared%s", name, advice)
    end,
  })
end

---@param reader fun(): string?
---@return string
local function read_pieces(reader)
  local pieces = {}
  for piece in reader do
    if piece == "" then break end
    native.spend(16)
    pieces[#pieces + 1] = piece
  end
  return table.concat(pieces)
end

---Lua follows `__call` from table to table without counting a step, so a circle would hang it.
---@param target any
---@param meta any that it is about to get
---@return boolean
local function calls_in_a_circle(target, meta)
  for _ = 1, LONGEST_CALL_CHAIN do
    local called = type(meta) == "table" and rawget(meta, "__call")
    if type(called) ~= "table" then return false end
    if rawequal(called, target) then break end
    meta = getmetatable(called)
  end
  return true
end

---@param seed integer
---@return table globals
function sandbox.create(seed)
  local globals = {}
  rawset(string, "dump", nil)
  for name in SHARED:gmatch "%S+" do globals[name] = _G[name] end
  for name in COPIED:gmatch "%S+" do
    globals[name] = {}
    for key, value in pairs(_G[name]) do globals[name][key] = value end
  end

  -- What a game adds to `string` becomes a method of strings, but it cannot replace one that these modules use.
  setmetatable(string, { __index = globals.string })

  globals._G = globals
  globals.pairs, globals.next, globals.table.sort = ordered.pairs, ordered.next, ordered.sort
  globals.require = files.requirer(globals)

  math.randomseed(seed)
  function globals.math.random(...)
    sandbox.drew = true
    return math.random(...)
  end
  function globals.math.randomseed(first, ...) math.randomseed(first or seed, ...) end

  function globals.load(text, name, _, environment)
    -- A name that starts with @ would pass for one of the game's files.
    name = type(name) == "string" and name:gsub("^@", "=") or nil
    if type(text) ~= "function" then return native.load(text, name, environment or globals) end
    local ok, whole = pcall(read_pieces, text)
    if not ok then return nil, whole end
    return native.load(whole, name or "=(load)", environment or globals)
  end

  function globals.setmetatable(target, meta)
    -- A finalizer would run at a moment that differs from run to run, in the middle of anything.
    if type(meta) == "table" and rawget(meta, "__gc") ~= nil then error("__gc is not available to games", 0) end
    if calls_in_a_circle(target, meta) then
      error("this __call never leads to a function, so a call would not end", 0)
    end
    if rawequal(target, globals) then sandbox.finish(globals, true) end
    return setmetatable(target, meta)
  end

  function globals.print(...)
    local words = table.pack(...)
    for i = 1, words.n do words[i] = tostring(words[i]) end
    native.log(table.concat(words, "\t"))
    -- Unlike no result, this is noticed at the end of a list of blocks.
    return nil
  end

  make_strict(globals)
  return globals
end

return sandbox
