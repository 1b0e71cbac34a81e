-- Devices and actions, by name. The next tick takes all that was queued.
local parts = ...
local checks, core, native, schema, values = parts.checks, parts.world, parts.native, parts.schema, parts.values

---@class ondo.World
local World = core.World

-- ondo_input_kind
local KEY, TEXT, MOUSE_BUTTON, MOUSE_MOVE, MOUSE_WHEEL = 0, 1, 2, 3, 4
local PAD_CONNECT, PAD_DISCONNECT, PAD_BUTTON, PAD_AXIS, FOCUS_LOST = 5, 6, 7, 8, 9

local NOUNS = { [KEY] = "key", [MOUSE_BUTTON] = "mouse button", [PAD_BUTTON] = "pad button", [PAD_AXIS] = "pad axis" }
local FAR = 1000000000

---@param kind integer
---@param name any
---@return integer
local function code_of(kind, name)
  local code, nearest = native.input_code(kind, checks.name(name, "the name of a " .. NOUNS[kind]))
  if code >= 0 then return code end
  local hint = nearest and ("; did you mean '%s'?"):format(nearest) or ""
  return checks.fail("there is no %s '%s'%s", NOUNS[kind], name, hint)
end

---@param world ondo.World
---@param kind integer
---@param name any
---@param down boolean
---@param pad integer?
local function button(world, kind, name, down, pad)
  core.call(world, "push_input", kind, code_of(kind, name), down, pad)
end

---@param key string SDL's name for it, such as "W", "Space" or "Left Ctrl"
function World:key_down(key) button(self, KEY, key, true) end

---@param key string
function World:key_up(key) button(self, KEY, key, false) end

---Down and up again before the next tick.
---@param key string
function World:key_tap(key)
  self:key_down(key)
  self:key_up(key)
end

---For `Input.ReadText`.
---@param text string
function World:type_text(text)
  local reasons = { [core.ARGUMENT] = "the text must be UTF-8" }
  core.try(self, reasons, "push_input", TEXT, 0, false, 0, 0, 0, checks.text(text, "the text"))
end

---True while the game reads text.
---@return boolean
function World:wants_text() return core.call(self, "wants_text") end

---@param x number pixels from the left of a window of the game's size
---@param y number and from its top
function World:mouse_move(x, y)
  x, y = checks.number(x, "x", -FAR, FAR), checks.number(y, "y", -FAR, FAR)
  core.call(self, "push_input", MOUSE_MOVE, 0, false, 0, x, y)
end

---@param name "left"|"middle"|"right"|"x1"|"x2"? by default "left"
function World:mouse_down(name) button(self, MOUSE_BUTTON, name or "left", true) end

---@param name string?
function World:mouse_up(name) button(self, MOUSE_BUTTON, name or "left", false) end

---@param name string?
function World:mouse_tap(name)
  self:mouse_down(name)
  self:mouse_up(name)
end

---@param notches number positive away from the user
function World:mouse_wheel(notches)
  core.call(self, "push_input", MOUSE_WHEEL, 0, false, 0, checks.number(notches, "the notches", -FAR, FAR))
end

---@param world ondo.World
---@param pad any
---@return integer
local function connected(world, pad)
  checks.integer(pad, "the pad", 0, FAR)
  if not world._pads[pad] then checks.fail("pad %d is not connected; call pad_connect(%d) first", pad, pad) end
  return pad
end

---It takes the lowest player without a pad, or the one that it had before.
---@param pad integer any number to know it by
function World:pad_connect(pad)
  core.call(self, "push_input", PAD_CONNECT, 0, false, checks.integer(pad, "the pad", 0, FAR))
  self._pads[pad] = true
end

---@param pad integer
function World:pad_disconnect(pad)
  core.call(self, "push_input", PAD_DISCONNECT, 0, false, connected(self, pad))
  self._pads[pad] = nil
end

---@param pad integer
---@param name string SDL's name for a button, such as "a" or "start"
function World:pad_down(pad, name) button(self, PAD_BUTTON, name, true, connected(self, pad)) end

---@param pad integer
---@param name string
function World:pad_up(pad, name) button(self, PAD_BUTTON, name, false, connected(self, pad)) end

---@param pad integer
---@param name string
function World:pad_tap(pad, name)
  self:pad_down(pad, name)
  self:pad_up(pad, name)
end

---@param pad integer
---@param name string such as "leftx" or "righttrigger"
---@param value number from -1 to 1, as SDL gives it: right and down are positive
function World:pad_axis(pad, name, value)
  checks.number(value, "the value", -1, 1)
  core.call(self, "push_input", PAD_AXIS, code_of(PAD_AXIS, name), false, connected(self, pad), value)
end

---Every control goes up.
function World:lose_focus() core.call(self, "push_input", FOCUS_LOST) end

---Sets an input action without any device. It stays so until it is set again.
---@param action string
---@param value boolean|number|ondo.Components for a button, an axis or a vector; from -1 to 1, with up positive
---@param player integer? by default 1
function World:set_input(action, value, player)
  local declared = schema.find(self, "input", action)
  local _, x, y = table.unpack(values.variant(self, value, declared.type, "the input " .. action))
  if declared.type == values.BOOL then x = x and 1 or 0 end
  core.try(self, {
    [core.ARGUMENT] = ("the input %s goes from -1 to 1"):format(action),
    [core.TYPE] = ("the input %s is a sequence, so only its steps can be set"):format(action),
  }, "set_input", checks.player(player or 1), declared.symbol, x, y)
end
