-- Blocks that a `Call` function can reach. It may run them with `self.Do`, so they do not count as dropped.
local blocks = require "ondo.blocks"
local native = require "ondo.native"

local held = {}

---@param roots any[] the functions and arguments of the `Call` blocks
function held.mark(roots)
  local seen, waiting = {}, {}
  local function visit(value)
    local kind = type(value)
    if (kind ~= "table" and kind ~= "function") or seen[value] then return end
    seen[value] = true
    if blocks.is_block(value) then blocks.hold(value) else waiting[#waiting + 1] = value end
  end

  visit(roots)
  while waiting[1] do
    local holder = table.remove(waiting)
    if type(holder) == "function" then holder = native.upvalues(holder) end
    for _, value in next, holder do visit(value) end
  end
end

return held
