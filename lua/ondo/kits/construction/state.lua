-- What the editor remembers. These are globals, since its blocks also run as the ghost and as the parts.
local _ENV = require("ondo.kits").globals

local PREFIX = "construction."

---Each gives a new block for its variable.
---@class ondo.construction.State
---@field playing any
---@field unsaved any
---@field slot any of the autosave that is open
---@field selected any
---@field hovered any
---@field ghost any
---@field holding any the name of the ghost's part
---@field lifted any the part that is being dragged
---@field movement any the name of the strategy
---@field cursor any where it points in the world
---@field pressed any on the selected part, which may become a drag
---@field pressedAt any
---@field offset any from the cursor to the ghost
---@field start any where the drag began, or the last part was put
---@field rotation any of the ghost, before it snaps
---@field reason any of the validator that objects
---@field refused any
---@field resting any the ghost is still on the part that it has just placed
local state = setmetatable({}, { __index = function(_, name) return GVar[PREFIX .. name] end })

---@param is_3d boolean
---@param movement string
---@return table blocks that put all but the movement back as it began
function state.declare(is_3d, movement)
  local origin, reset = is_3d and Vector3.zero or Vector2.zero, {}
  GVar[PREFIX .. "movement"] = movement
  for name, default in pairs {
    playing = false, unsaved = false, pressed = false, refused = false, resting = false, holding = "", reason = "",
    slot = "", selected = Object.None, hovered = Object.None, ghost = Object.None, lifted = Object.None,
    cursor = origin, pressedAt = origin, offset = origin, start = origin, rotation = state.unturned(is_3d),
  } do
    GVar[PREFIX .. name] = default
    table.insert(reset, state[name].Set(default))
  end
  return reset
end

---@param is_3d boolean
---@return block.Rotation|number
function state.unturned(is_3d) return is_3d and Rotation(0, 0, 0) or 0 end

return state
