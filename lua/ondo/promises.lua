-- Blocks that stand for something which may be declared later: an Inject, or a Callback by name.
-- Once the game's Lua has run, each is replaced by what it stands for, so the compiler sees what was meant.
local blocks = require "ondo.blocks"
local layout = require "ondo.layout"
local mistakes = require "ondo.mistakes"
local native = require "ondo.native"

local promises = {}

local BLOCK, TABLE, FUNCTION, OPAQUE = layout.BLOCK, layout.TABLE, layout.FUNCTION, layout.OPAQUE
local TAG, NAME, WHERE, RECEIVER, ARGUMENTS = layout.TAG, layout.NAME, layout.WHERE, layout.RECEIVER, layout.ARGUMENTS
local ITEMS, KEYS, VALUES = layout.ITEMS, layout.KEYS, layout.VALUES

-- A promise is an Inject, whose second argument is what it stands for.
local TARGET = 2
local INJECT = blocks.specs.Inject

---What a promise finds.
---@class ondo.Source
---@field name string
---@field where ondo.Where
---@field value any a record, or a literal
---@field circle string what is wrong if it leads back to itself

---@type table<ondo.Record, fun(): ondo.Source>
local open = {}

---@type table<ondo.Record, boolean>
local settled = setmetatable({}, { __mode = "k" })

---Those that another block holds.
---@type table<ondo.Record, boolean>
local used = setmetatable({}, { __mode = "k" })

---@type ondo.Record[]
local watched = {}

---The sources that are being settled, the outermost first.
---@type ondo.Source[]
local chain = {}

---@param value any
---@return boolean
local function is_promise(value)
  return type(value) == "table" and value.spec == INJECT
end

---@param source ondo.Source
---@param where ondo.Where
local function check_for_circle(source, where)
  for first, earlier in ipairs(chain) do
    if earlier == source then
      local steps = {}
      for i = first, #chain do steps[#steps + 1] = ("%s (%s)"):format(chain[i].name, mistakes.place(chain[i].where)) end
      mistakes.raise(where, "%s: %s -> %s", source.circle, table.concat(steps, " -> "), source.name)
    end
  end
end

local settle

---@param values any[]
---@param raw boolean? the block passes literals on to Lua, which has only those that were written there
local function settle_all(values, raw)
  for i, value in ipairs(values) do
    if is_promise(value) then used[value] = true end
    local target = settle(value)
    local tag = type(target) == "table" and target[TAG]
    local is_passed_on = raw and tag ~= BLOCK and tag ~= FUNCTION and tag ~= OPAQUE
    -- A boolean stays in its Inject too, since a plain one is refused as a condition.
    if not is_passed_on and type(target) ~= "boolean" then values[i] = target end
  end
end

---@param promise ondo.Record
local function keep(promise)
  local source = open[promise]()
  check_for_circle(source, promise[WHERE])
  chain[#chain + 1] = source
  promise[ARGUMENTS][TARGET] = settle(source.value)
  chain[#chain] = nil
  open[promise] = nil
end

---`Inject("tuning").speed`, of a table, becomes a promise of that entry.
---@param record ondo.Record
---@param provided ondo.Record
local function pick_entry(record, provided)
  local entries, name = {}, record[NAME]
  for i, key in ipairs(provided[KEYS]) do entries[key] = provided[VALUES][i] end
  if entries[name] ~= nil and record[ARGUMENTS][1] == nil then
    record[NAME], record[RECEIVER], record[ARGUMENTS], record.spec = INJECT.name, false, { name, entries[name] }, INJECT
    blocks.hold_record(record)
  elseif record.spec.unknown then
    local owner = record[RECEIVER][ARGUMENTS][1]
    mistakes.raise(record[WHERE], "'%s' has no .%s%s", owner, name, native.suggest(name, entries))
  end
end

---@param record ondo.Record
local function settle_block(record)
  if is_promise(record[RECEIVER]) then used[record[RECEIVER]] = true end
  local receiver = record[RECEIVER] and settle(record[RECEIVER])
  settle_all(record[ARGUMENTS], record.spec.raw)
  if type(receiver) ~= "table" then return end
  if receiver[TAG] == BLOCK then record[RECEIVER] = receiver end
  if receiver[TAG] == TABLE then pick_entry(record, receiver) end
end

---Replaces the promises within a value.
---@param value any
---@return any what it stands for
function settle(value)
  if type(value) ~= "table" then return value end
  if open[value] then
    keep(value)
  elseif not settled[value] then
    if value[TAG] == BLOCK then settle_block(value) end
    if value[TAG] == TABLE then
      settle_all(value[ITEMS])
      settle_all(value[VALUES])
    end
  end
  settled[value] = true
  if is_promise(value) then return value[ARGUMENTS][TARGET] end
  return value
end

---@param where ondo.Where
---@param name string
---@param find fun(): ondo.Source it may raise a mistake
---@return ondo.Block
function promises.make(where, name, find)
  local block = blocks.build(INJECT, where, nil, name)
  local record = blocks.record_of(block)
  blocks.hold_record(record)
  open[record] = find
  if not blocks.loading then keep(record) end
  return block
end

---Has a warning given if no block takes this promise.
---@param block ondo.Block
---@return ondo.Block
function promises.watch(block)
  if blocks.loading then watched[#watched + 1] = blocks.record_of(block) end
  return block
end

---A body that several scripts share may use its promise in only some, so this goes by line.
local function warn_of_unused()
  local excused = {}
  for _, promise in ipairs(watched) do excused[promise[WHERE]] = excused[promise[WHERE]] or used[promise] end
  for _, promise in ipairs(watched) do
    if not excused[promise[WHERE]] then
      local format = "no block uses Inject(%q); it is itself a block, so Lua's `if`, `and` and `==` cannot read it"
      native.warn(promise[WHERE], format:format(promise[ARGUMENTS][1]))
      excused[promise[WHERE]] = true
    end
  end
end

---@param built ondo.Record[] it grows if finding a source builds blocks
table.insert(blocks.finishers, function(built)
  local runs_lua = false
  for _, record in ipairs(built) do
    settle(record)
    runs_lua = runs_lua or record[NAME] == "Call"
  end
  -- Its function may use any of them later.
  if not runs_lua then warn_of_unused() end
  watched = {}
end)

return promises
