-- What to say of a name that does not exist. It is loaded only for a game that has such a mistake.
local blocks = require "ondo.blocks"
local native = require "ondo.native"

local advice = {}

local MOST_LISTED = 8

---The blocks that end in this name: `Prefab.Instantiate` for `Instantiate`, or `When.Changed` for `On.Changed`.
---@param key string
---@return string
local function elsewhere(key)
  local found = {}
  for name, spec in pairs(blocks.specs) do
    if not spec.hidden and name:match "%.(%w+)$" == key then found[#found + 1] = name end
  end
  table.sort(found)
  return found[1] and #found <= 3 and ("; did you mean %s?"):format(table.concat(found, " or ")) or ""
end

---@param names table<string, any>
---@return string
local function listed(names)
  local sorted = {}
  for name in pairs(names) do sorted[#sorted + 1] = tostring(name) end
  table.sort(sorted)
  return #sorted <= MOST_LISTED and "; it has ." .. table.concat(sorted, ", .") or ""
end

---@param title string? of the namespace; nil for a global
---@param key string
---@param names table<string, any> those that do exist there
---@return string ending of a message, or empty
function advice.on_unknown(title, key, names)
  local habit, near = native.habit(title and title .. "." .. key or key), native.suggest(key, names)
  -- A slip in a name of the author's own is likelier than a habit.
  local is_own = not title and key:find "^%l" and near:find "'%l"
  if habit and not is_own then return "; " .. habit end
  local moved = not is_own and elsewhere(key) or ""
  return moved ~= "" and moved or near ~= "" and near or listed(names)
end

return advice
