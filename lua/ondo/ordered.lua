-- Stand-ins for the standard functions whose results differ from run to run.
local ordered = {}

local RANKS = { number = 1, string = 2, boolean = 3 }

---Numbers, then strings, then booleans; other keys have no order that lasts.
---@param source table
---@return any[]
local function sorted_keys(source)
  local groups = { {}, {}, {}, {} }
  for key in next, source do table.insert(groups[RANKS[type(key)] or 4], key) end
  local keys = groups[1]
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
  check_table("pairs", source)
  local keys, at = sorted_keys(source), 0
  local function step()
    repeat at = at + 1 until keys[at] == nil or rawget(source, keys[at]) ~= nil
    if keys[at] == nil then return nil end
    return keys[at], rawget(source, keys[at])
  end
  return step, source, nil
end

---For each table that `next` is walking: the key after each key.
---@type table<table, table>
local successors = setmetatable({}, { __mode = "k" })
local FIRST = {}

---@param source table
---@param key any
---@return any, any
function ordered.next(source, key)
  check_table("next", source)
  local after = successors[source]
  if key == nil or not after then
    local before = FIRST
    after = {}
    for _, each in ipairs(sorted_keys(source)) do after[before], before = each, each end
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
