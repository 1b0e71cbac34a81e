-- Stand-ins for the standard functions whose results differ from run to run.
local native = require "ondo.native"

local ordered = {}

local RANKS = { number = 1, string = 2, boolean = 3 }

---@param count integer
local function pay_for_sorting(count)
  if count > 4 then native.spend(count * math.log(count, 2)) end
end

---Numbers, then strings, then booleans; other keys have no order that lasts.
---@param source table
---@param extra any a key to include even if the table has lost it
---@return any[]
local function sorted_keys(source, extra)
  local groups = { {}, {}, {}, {} }
  for key in next, source do table.insert(groups[RANKS[type(key)] or 4], key) end
  if extra ~= nil and rawget(source, extra) == nil then table.insert(groups[RANKS[type(extra)] or 4], extra) end
  local keys = groups[1]
  pay_for_sorting(#keys + #groups[2] + #groups[4])
  table.sort(keys)
  table.sort(groups[2])
  table.sort(groups[3], function(a, b) return b and not a end)
  for rank = 2, 4 do table.move(groups[rank], 1, #groups[rank], #keys + 1, keys) end
  return keys
end

---@param name string
---@param source any
local function check_table(name, source)
  if type(source) == "table" then return end
  error(("bad argument #1 to '%s' (table expected, got %s)"):format(name, type(source)), 0)
end

---@param source table
---@return function, any, any
function ordered.pairs(source)
  local meta = getmetatable(source)
  if type(meta) == "table" and meta.__pairs then return meta.__pairs(source) end
  if meta == "block" then error("`pairs` cannot walk a block; for a list's items use ForEach(list).Do(...)", 0) end
  if meta == "variables" then error("`pairs` cannot walk variables; read each by its name", 0) end
  check_table("pairs", source)
  local keys, at = sorted_keys(source), 0
  local function step()
    repeat at = at + 1 until keys[at] == nil or rawget(source, keys[at]) ~= nil
    if keys[at] == nil then return nil end
    return keys[at], rawget(source, keys[at])
  end
  return step, source, nil
end

---@param source table
---@return any[] keys in the order of `pairs`
function ordered.keys(source)
  local keys = {}
  for key in ordered.pairs(source) do keys[#keys + 1] = key end
  return keys
end

---For each table that `next` is walking: the key after each key, and under LAST the last.
---@type table<table, table>
local successors = setmetatable({}, { __mode = "k" })
local FIRST, LAST = {}, {}

---The first of the number and string keys. Finding it needs no sorting, which `next(t) == nil` should not cost.
---@param source table
---@return number|string|nil
local function least_key(source)
  local number, text, count = nil, nil, 0
  for key in next, source do
    local kind = type(key)
    if kind == "number" and (not number or key < number) then number = key end
    if kind == "string" and (not text or key < text) then text = key end
    count = count + 1
  end
  native.spend(2 * count)
  return number or text
end

---@param source table
---@param key any
---@return any, any
function ordered.next(source, key)
  check_table("next", source)
  local least = key == nil and least_key(source)
  if least then
    successors[source] = nil
    return least, rawget(source, least)
  end
  local after = successors[source]
  if key == nil or not after or (after[key] == nil and after[LAST] ~= key) then
    local before = FIRST
    after = {}
    for _, each in ipairs(sorted_keys(source, key)) do after[before], before = each, each end
    after[LAST] = before
    successors[source] = after
  end
  if key == nil then key = FIRST end
  repeat key = after[key] until key == nil or rawget(source, key) ~= nil
  if key == nil then return nil end
  return key, rawget(source, key)
end

---A merge sort. Lua's own picks pivots by the clock, which shows in the order of equal items.
---@param list any[]
---@param before? fun(a: any, b: any): boolean
function ordered.sort(list, before)
  check_table("sort", list)
  before = before or function(a, b) return a < b end
  local count, width = #list, 1
  pay_for_sorting(count)
  while width < count do
    for first = 1, count - width, 2 * width do
      local left = table.move(list, first, first + width - 1, 1, {})
      local right, last, to = first + width, math.min(first + 2 * width - 1, count), first
      for i = 1, width do
        while right <= last and before(list[right], left[i]) do list[to], to, right = list[right], to + 1, right + 1 end
        list[to], to = left[i], to + 1
      end
    end
    width = 2 * width
  end
end

return ordered
