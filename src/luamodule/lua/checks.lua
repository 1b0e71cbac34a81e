-- Errors for the caller's mistakes, raised at the caller's line.
local native = (...).native

local checks = {}

local MOST_PLAYERS = 8

---@param format string
---@param ... any
---@return any never
function checks.fail(format, ...) return native.raise(format:format(...)) end

---@param value any
---@return string
function checks.show(value)
  if type(value) == "string" then return "'" .. value:sub(1, 40):gsub("%c", "?") .. "'" end
  if type(value) == "number" or type(value) == "boolean" or value == nil then return tostring(value) end
  return "a " .. type(value)
end

---@param holds any
---@param what string
---@param wanted string
---@param value any
function checks.expect(holds, what, wanted, value)
  if not holds then checks.fail("%s must be %s, not %s", what, wanted, checks.show(value)) end
end

---@param value any
---@param what string
---@return string
function checks.text(value, what)
  checks.expect(type(value) == "string" and not value:find("\0", 1, true), what, "a string without a NUL", value)
  return value
end

---@param value any
---@param what string
---@return string
function checks.name(value, what)
  if value == "" then checks.fail("%s must not be empty", what) end
  return checks.text(value, what)
end

---@param value any
---@param what string
---@param least number
---@param most number
---@return number
function checks.number(value, what, least, most)
  if type(value) == "number" and value >= least and value <= most then return value end
  return checks.fail("%s must be a number from %s to %s, not %s", what, least, most, checks.show(value))
end

---@param value any
---@param what string
---@param least integer
---@param most integer
---@return integer
function checks.integer(value, what, least, most)
  local whole = math.tointeger(checks.number(value, what, least, most))
  return whole or checks.fail("%s must be a whole number, not %s", what, value)
end

---@param value any
---@return integer
function checks.player(value) return checks.integer(value, "the player", 1, MOST_PLAYERS) end

---Insertions, deletions, changes and swaps of neighbours.
---@param a string
---@param b string
---@return integer
local function edit_distance(a, b)
  local rows = {}
  for i = 0, #a do
    local row = { [0] = i }
    rows[i] = row
    for j = 1, #b do
      row[j] = i == 0 and j
        or math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + (a:byte(i) == b:byte(j) and 0 or 1))
      if i > 1 and j > 1 and a:sub(i - 1, i) == b:sub(j - 1, j):reverse() then
        row[j] = math.min(row[j], rows[i - 2][j - 2] + 1)
      end
    end
  end
  return rows[#a][#b]
end

---The end of a message: the nearest of the table's keys, or all of them if they are few.
---@param wrong any
---@param known table<string, any>
---@return string
function checks.hint(wrong, known)
  local names, best, least = {}, nil, math.huge
  for name in pairs(known) do names[#names + 1] = name end
  table.sort(names)
  wrong = tostring(wrong):sub(1, 64):lower()
  for _, name in ipairs(names) do
    local distance = edit_distance(wrong, name:lower())
    if distance < least and distance <= (math.max(#wrong, #name) + 1) // 3 then best, least = name, distance end
  end
  if best then return ("; did you mean '%s'?"):format(best) end
  return names[1] and #names <= 8 and "; it has " .. table.concat(names, ", ") or ""
end

---@generic T
---@param known table<string, T>
---@param name any
---@param owner string
---@param noun string
---@return T
function checks.pick(known, name, owner, noun)
  local found = known[name]
  if found == nil then checks.fail("%s has no %s %s%s", owner, noun, checks.show(name), checks.hint(name, known)) end
  return found
end

---@param given any
---@param types table<string, string> for each option, the Lua types that it may have
---@param owner string
---@return table
function checks.options(given, types, owner)
  checks.expect(given == nil or type(given) == "table", "the options of " .. owner, "a table", given)
  for name, value in pairs(given or {}) do
    local wanted = checks.pick(types, name, owner, "option")
    checks.expect(wanted:find(type(value), 1, true), "the option " .. name, "a " .. wanted, value)
  end
  return given or {}
end

return checks
