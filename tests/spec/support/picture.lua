-- Pictures to assert on. A colour is "rrggbb", and pixels count from (0, 0) at the top left.
local harness = require "support.harness"

local picture = {}

local Picture = {}
Picture.__index = Picture

function Picture:at(x, y)
  assert(x >= 0 and x < self.width and y >= 0 and y < self.height, "outside the picture")
  local first = self.start + y * self.pitch + x * self.pixel_size
  local a, green, b = self.bytes:byte(first, first + 2)
  return ("%02x%02x%02x"):format(self.blue_first and b or a, green, self.blue_first and a or b)
end

--- The first and the last pixel of a colour in a row; nil if there is none.
function Picture:span(y, color)
  local first, last
  for x = 0, self.width - 1 do
    if self:at(x, y) == color then first, last = first or x, x end
  end
  return first, last
end

--- Red, green and blue, from 0 to 255.
function Picture:channels(x, y)
  local color = tonumber(self:at(x, y), 16)
  return color >> 16, color >> 8 & 0xff, color & 0xff
end

--- How many pixels have each colour.
function Picture:census()
  local counts = {}
  for y = 0, self.height - 1 do
    for x = 0, self.width - 1 do
      local color = self:at(x, y)
      counts[color] = (counts[color] or 0) + 1
    end
  end
  return counts
end

--- The bounds of all that differs from the top left pixel, in all rows or those from `top` to `bottom`.
function Picture:ink(top, bottom)
  local paper, ink = self:at(0, 0), { left = math.huge, right = -1, top = math.huge, bottom = -1 }
  for y = top or 0, bottom or self.height - 1 do
    for x = 0, self.width - 1 do
      if self:at(x, y) ~= paper then
        ink.left, ink.right = math.min(ink.left, x), math.max(ink.right, x + 1)
        ink.top, ink.bottom = math.min(ink.top, y), y + 1
      end
    end
  end
  ink.width, ink.height = ink.right - ink.left, ink.bottom - ink.top
  return ink
end

function picture.from_png(folder, name)
  local decoded = folder:run { "pngtopnm", name }
  local width, height, start = decoded.out:match("^P6%s+(%d+)%s+(%d+)%s+255%s()")
  assert(width, "not a colour PNG: " .. decoded.err)
  local fields = { bytes = decoded.out, start = start, width = tonumber(width), height = tonumber(height) }
  fields.pixel_size, fields.pitch = 3, 3 * fields.width
  return setmetatable(fields, Picture)
end

--- The screenshot after tick 0 of a game, given as its files, and what the run printed on standard error.
function picture.of_game(files)
  local folder <close> = harness.folder(files)
  local result = folder:ondo("run", ".", "--headless", "--ticks", 0, "--screenshot", "shot.png")
  assert(result.status == 0, result.err)
  return picture.from_png(folder, "shot.png"), result.err
end

--- From an X window dump of depth 24, which is how Xvfb shares its screen.
function picture.from_xwd(bytes)
  local function word(index) return (string.unpack(">I4", bytes, 1 + 4 * index)) end
  local header_size, byte_order, bits_per_pixel, palette_entries = word(0), word(7), word(11), word(19)
  assert(byte_order == 0 and bits_per_pixel == 32, "an unexpected pixel format")
  local fields = { bytes = bytes, start = 1 + header_size + 12 * palette_entries, width = word(4), height = word(5) }
  fields.pixel_size, fields.pitch, fields.blue_first = 4, word(12), true
  return setmetatable(fields, Picture)
end

return picture
