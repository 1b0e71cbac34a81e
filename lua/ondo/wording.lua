-- Parts of messages about names.
local native = require "ondo.native"
local ordered = require "ondo.ordered"

local wording = {}

---"a, b or c"
---@param names string[]
---@return string
function wording.either(names)
  if #names < 2 then return names[1] or "nothing" end
  return table.concat(names, ", ", 1, #names - 1) .. " or " .. names[#names]
end

---The end of a message about a wrong name: what is allowed, and the nearest.
---@param wrong any
---@param allowed table<string, any>
---@return string
function wording.choices(wrong, allowed)
  return ("; it may be %s%s"):format(wording.either(ordered.keys(allowed)), native.suggest(tostring(wrong), allowed))
end

---The end of such a message with only the nearest; empty if none is close.
---@param wrong any
---@param likely table<string, any>
---@param others table<string, any> for when none of the likely ones is close
---@return string
function wording.nearest(wrong, likely, others)
  local hint = native.suggest(tostring(wrong), likely)
  return hint ~= "" and hint or native.suggest(tostring(wrong), others)
end

return wording
