-- Blocks as Lua values. A block only records what was written; the compiler checks it later.
local layout = require "ondo.layout"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"

local getmetatable, rawget, select, setmetatable, type = getmetatable, rawget, select, setmetatable, type

local blocks = {}

---@class ondo.Block

local BLOCK, TABLE, FUNCTION, OPAQUE, NIL = layout.BLOCK, layout.TABLE, layout.FUNCTION, layout.OPAQUE, layout.NIL
local NAME, WHERE, HELD = layout.NAME, layout.WHERE, layout.HELD
local DEEPEST_TABLE, MOST_ITEMS, MOST_BLOCKS = 100, 2000000, native.most_blocks

-- A block's only field; no key that an author can write reaches it.
local RECORD = {}

---Every block since the last `take_built`, in order.
---@type ondo.Record[]
local built = {}

---The Lua values that `Call` blocks refer to.
---@type any[]
blocks.kept = {}

---The script whose body is running; 0 is Main.
blocks.script = 0

---What the host provides, as src/api/services.c writes it.
---@type table<string, string>
blocks.provisions = {}

---False once the game runs.
blocks.loading = true

---Tables that stand for something else as an argument, by metatable.
---@type table<table, fun(value: table, where: ondo.Where): ondo.Block>
blocks.stand_ins = setmetatable({}, { __mode = "k" })

---Methods that were looked up, in case one is passed on without being called.
---@type table<function, { name: string, where: ondo.Where }>
local methods = setmetatable({}, { __mode = "k" })

---@type table<string, any>
local Block = { __metatable = "block", __name = "block" }

---@param value any
---@return ondo.Record?
local function record_of(value)
  return type(value) == "table" and rawget(value, RECORD) or nil
end

---@param value any
---@return boolean
function blocks.is_block(value)
  return record_of(value) ~= nil
end

---@param block ondo.Block
---@return ondo.Record
function blocks.record_of(block)
  return rawget(block, RECORD)
end

---@param record ondo.Record
function blocks.hold_record(record)
  record[HELD] = true
end

---Counts a block as used, though no other block refers to it.
---@param block ondo.Block
function blocks.hold(block)
  record_of(block)[HELD] = true
end

---@param value any
---@return ondo.Record
local function keep(value)
  if value == nil then return { NIL } end
  local index = 0
  if blocks.loading then
    index = #blocks.kept + 1
    blocks.kept[index] = value
  end
  return { type(value) == "function" and FUNCTION or OPAQUE, index }
end

local copy, items_left

---Tables are copied as they are now, so that a loop may reuse one.
---@param source table
---@param where ondo.Where
---@param depth integer
---@return ondo.Record
local function copy_table(source, where, depth)
  if depth > DEEPEST_TABLE then
    mistakes.raise(where, "tables are nested more than %d deep here, or one contains itself", DEEPEST_TABLE)
  end
  local items, keys, values, last = {}, {}, {}, 0
  for key in next, source do
    if type(key) == "string" then
      keys[#keys + 1] = key
    elseif math.type(key) == "integer" and key >= 1 and key <= MOST_ITEMS then
      last = math.max(last, key)
    else
      return keep(source)
    end
  end
  items_left = items_left - last - #keys - 1
  if items_left < 0 then mistakes.raise(where, "these tables hold more than %d items", MOST_ITEMS) end
  if last > 16 then native.spend(4 * last) end
  table.sort(keys)
  for i = 1, last do items[i] = copy(rawget(source, i), where, depth) end
  for i, key in ipairs(keys) do values[i] = copy(rawget(source, key), where, depth) end
  return { TABLE, items, keys, values }
end

---@param value any
---@param where ondo.Where
---@param depth integer
---@param raw boolean? anything but a block stays Lua's own
---@return any
function copy(value, where, depth, raw)
  local kind = type(value)
  if kind == "number" or kind == "string" or kind == "boolean" then return raw and keep(value) or value end
  if kind == "table" then
    local record = rawget(value, RECORD)
    local stand_in = not record and not raw and blocks.stand_ins[getmetatable(value)]
    if stand_in then record = record_of(stand_in(value, where)) end
    if not record then return raw and keep(value) or copy_table(value, where, depth + 1) end
    record.used = true
    return record
  end
  local method = methods[value]
  if method then mistakes.raise(method.where, ".%s needs its parentheses: .%s(...)", method.name, method.name) end
  return keep(value)
end

---@param where ondo.Where
---@param raw boolean?
---@param ... any
---@return any[]
local function copy_arguments(where, raw, ...)
  local arguments = { ... }
  items_left = MOST_ITEMS
  for i = 1, select("#", ...) do arguments[i] = copy(arguments[i], where, 0, raw) end
  return arguments
end

---The arguments as one table of statements, for `native.run`.
---@param where ondo.Where
---@param ... any
---@return ondo.Record
function blocks.statements(where, ...)
  return { TABLE, copy_arguments(where, false, ...), {}, {} }
end

---@param spec ondo.Spec
---@param where ondo.Where
---@param receiver ondo.Block? what came before the dot
---@param ... any
---@return ondo.Block
function blocks.build(spec, where, receiver, ...)
  if spec.declaration and not blocks.loading then
    mistakes.raise(where, "nothing can be declared while the game runs; in Call, write self.Var.x or World.GVar.x")
  end
  local before = receiver and record_of(receiver)
  local arguments = copy_arguments(where, spec.raw, ...)
  local record = { BLOCK, spec.name, where, blocks.script, before or false, arguments, spec = spec, used = false }
  if before then before.used = true end
  local count = #built + 1
  if count > MOST_BLOCKS and blocks.loading then
    mistakes.raise(where, "the game has more than %d blocks; is a loop endless?", MOST_BLOCKS)
  end
  built[count] = record
  return setmetatable({ [RECORD] = record }, Block)
end

---What must be done once the game's Lua has run. Each is given every block so far.
---@type fun(built: ondo.Record[])[]
blocks.finishers = {}

function blocks.finish()
  for _, finisher in ipairs(blocks.finishers) do finisher(built) end
end

---@param name string
---@return ondo.Record? record of the first such block that the game has built
function blocks.find(name)
  for _, record in ipairs(built) do
    if record[NAME] == name then return record end
  end
end

---@return ondo.Record[]? records nil if there are none
function blocks.take_built()
  if not built[1] then return nil end
  local records = built
  built = {}
  return records
end

---@param record ondo.Record
---@return string name
---@return ondo.Where where
function blocks.describe(record)
  return record[NAME], record[WHERE]
end

---Blocks by their defined names.
---@type table<string, ondo.Spec>
blocks.specs = {}

---Methods and modifiers, by what follows the dot. Several blocks may share one; the compiler tells them apart.
---@type table<string, ondo.Spec>
blocks.members = {}

---The same by the word that an author writes: those like `.Add`, and those like `.Var` that a name must follow.
---@type table<string, ondo.Spec>, table<string, ondo.Spec>
local plain_members, keyed_members = {}, {}

for _, spec in ipairs(native.catalog) do
  local colon = spec.name:find(":", 1, true)
  if colon then
    local member = spec.name:sub(colon + 1)
    local twin = blocks.members[member] or spec
    spec.name, spec.least = member, math.min(spec.least, twin.least)
    spec.statement, spec.declaration = spec.statement and twin.statement, false
    blocks.members[member] = spec
    if member:sub(-2) == ".*" then keyed_members[member:sub(1, -3)] = spec else plain_members[member] = spec end
  else
    blocks.specs[spec.name] = spec
  end
end

---Builds the block of this name or, given a receiver, its method.
---@param name string
---@param where ondo.Where
---@param receiver ondo.Block?
---@param ... any
---@return ondo.Block
function blocks.build_named(name, where, receiver, ...)
  return blocks.build((receiver and blocks.members or blocks.specs)[name], where, receiver, ...)
end

---@param where ondo.Where
---@param title string
---@param key any
---@return string
function blocks.check_key(where, title, key)
  if type(key) ~= "string" then mistakes.raise(where, "%s takes a name in quotes, not a %s", title, type(key)) end
  return key
end

---`o.Var`, which waits for a name.
---@param spec ondo.Spec
---@param receiver ondo.Block
---@param title string
---@return table
local function keyed_member(spec, receiver, title)
  return setmetatable({}, {
    __index = function(_, key)
      local where = mistakes.place_of(key)
      return blocks.build(spec, where, receiver, blocks.check_key(where, title, key))
    end,
    __newindex = function(_, key)
      mistakes.raise(native.here(), "`=` runs once, at load; write %s.%s.Set(...) in a handler", title, key)
    end,
  })
end

---It is recorded all the same: the compiler knows better what could have been meant.
---@param where ondo.Where
---@param key any
---@return ondo.Spec
local function unknown_member(where, key)
  if type(key) ~= "string" or key:find "[^%w_]" then
    mistakes.raise(where, "a block cannot be indexed; for a list's item use .At(i)")
  end
  return { name = key, least = 0, property = true, unknown = true }
end

-- The line is taken here and not at the call, which in a long chain would report the chain's first line.
function Block.__index(block, key)
  local where = mistakes.place_of(key)
  if keyed_members[key] then return keyed_member(keyed_members[key], block, "." .. key) end
  local spec = plain_members[key] or unknown_member(where, key)
  if spec.property then return blocks.build(spec, where, block) end
  local function method(...)
    local with_colon = rawequal((...), block) and select("#", ...) > spec.least
    return blocks.build(spec, where, block, select(with_colon and 2 or 1, ...))
  end
  methods[method] = { name = key, where = where }
  return method
end

Block.__call = native.located(function(where, block)
  if not record_of(block).spec.unknown then
    mistakes.raise(where, "this block is already a value or an action, and takes no further parentheses")
  end
  return block
end)

function Block.__newindex(_, key)
  mistakes.raise(native.here(), "`=` runs once, at load; write .%s.Set(...) in a handler", key)
end

---@type table<string, fun(a: any, b: any): ondo.Block>
blocks.operators = {}

for event, name in pairs { add = "+", sub = "-", mul = "*", div = "/", mod = "%", idiv = "//", pow = "^" } do
  blocks.operators[event] = function(a, b) return blocks.build(blocks.specs[name], native.here(), nil, a, b) end
  Block["__" .. event] = blocks.operators[event]
end

function Block.__unm(a)
  return blocks.build(blocks.specs["-"], native.here(), nil, a)
end

for event, advice in pairs {
  lt = "`<` and `>` cannot compare blocks; use .Below(...) or .Above(...)",
  le = "`<=` and `>=` cannot compare blocks; use .AtMost(...) or .AtLeast(...), or .Below(...) or .Above(...)",
  concat = "`..` cannot join blocks; use Text(a, b), or give Debug.Log several arguments",
  tostring = "a block cannot be turned into a Lua string; use Text(a, b), or give Debug.Log several arguments",
  len = "`#` cannot measure a block; use .Count() for a list or .Length() for a vector",
} do
  Block["__" .. event] = function() mistakes.raise(native.here(), "%s", advice) end
end

return blocks
