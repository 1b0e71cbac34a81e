-- Writes a timeline from what a player's hand does, with a few ticks between one thing and the next:
--
--   local hand = Hand.new(40):click(0, 2):drag(0, 2, 3, 2):key("Left Ctrl", "Z")
--   folder:write("input.txt", hand:timeline())
local Hand = {}
Hand.__index = Hand

--- Places in the world are seen at `scale` pixels a unit, with the origin at (`x`, `y`), by default the centre.
function Hand.new(scale, x, y)
  return setmetatable({ scale = scale, x = x or 640, y = y or 360, tick = 2, events = {} }, Hand)
end

--- Adds events to the present tick.
function Hand:now(...)
  for _, event in ipairs { ... } do table.insert(self.events, ("%d %s\n"):format(self.tick, event)) end
  return self
end

function Hand:wait(ticks)
  self.tick = self.tick + ticks
  return self
end

function Hand:point(x, y) return self:now(("mouse move %d %d"):format(math.floor(x + 0.5), math.floor(y + 0.5))) end
function Hand:move(x, y) return self:point(self.x + x * self.scale, self.y - y * self.scale):wait(2) end
function Hand:down() return self:now("mouse left down"):wait(2) end
function Hand:up() return self:now("mouse left up"):wait(2) end
function Hand:click(x, y) return self:move(x, y):down():up() end
function Hand:right() return self:now("mouse right down", "mouse right up"):wait(2) end

--- Clicks a place on the screen, in pixels.
function Hand:press(x, y) return self:point(x, y):wait(2):down():up() end

--- Takes hold at the first place and goes to the second over several ticks, without letting go.
function Hand:pull(x, y, to_x, to_y)
  self:move(x, y):down()
  for step = 1, 4 do self:move(x + (to_x - x) * step / 4, y + (to_y - y) * step / 4) end
  return self
end

function Hand:drag(...) return self:pull(...):up() end

function Hand:wheel(notches)
  for _ = 1, math.abs(notches) do self:now("mouse wheel " .. (notches > 0 and 1 or -1)):wait(1) end
  return self:wait(1)
end

--- Presses the keys in order, and lets them go.
function Hand:key(...)
  for _, key in ipairs { ... } do self:now(("key %s down"):format(key)) end
  self:wait(1)
  for _, key in ipairs { ... } do self:now(("key %s up"):format(key)) end
  return self:wait(2)
end

function Hand:timeline() return table.concat(self.events) end

return Hand
