-- Pixel art for the samples: local Canvas = dofile("scripts/assets/canvas.lua"). Saving needs netpbm's pamtopng.
-- Pixels count from (0, 0) at the top left. Drawing blends over what is there, clips, and returns the canvas.

--- "#rgb", "#rgba", "#rrggbb", "#rrggbbaa", or { red, green, blue[, alpha] } from 0 to 255.
---@alias Paint string|number[]

---@class Canvas
---@field width integer
---@field height integer
---@field pixels table<integer, number[]>
local Canvas = {}
Canvas.__index = Canvas

local clear = { 0, 0, 0, 0 }

---@param paint Paint
---@return number[] rgba
function Canvas.color(paint)
  if type(paint) == "table" then return { paint[1], paint[2], paint[3], paint[4] or 255 } end
  local digits = paint:match("^#(%x+)$") or ""
  if #digits <= 4 then digits = digits:gsub(".", "%0%0") end
  assert(#digits == 6 or #digits == 8, "not a color: " .. paint)
  local rgba = { 0, 0, 0, 255 }
  for i = 1, #digits // 2 do rgba[i] = tonumber(digits:sub(2 * i - 1, 2 * i), 16) end
  return rgba
end

---@param from Paint
---@param to Paint
---@param share number 0 gives `from`, and 1 gives `to`
---@return number[] rgba
function Canvas.mix(from, to, share)
  local a, b = Canvas.color(from), Canvas.color(to)
  for i = 1, 4 do a[i] = a[i] + (b[i] - a[i]) * share end
  return a
end

--- A generator of numbers from 0 up to 1, the same on every machine.
---@param seed integer
---@return fun(): number
function Canvas.random(seed)
  return function()
    seed = seed * 6364136223846793005 + 1442695040888963407
    return (((seed ~ (seed >> 29)) * 0x2545F4914F6CDD1D) >> 11) / 2 ^ 53
  end
end

---@param width integer
---@param height integer
---@param paint? Paint transparent by default
---@return Canvas
function Canvas.new(width, height, paint)
  local canvas = setmetatable({ width = width, height = height, pixels = {} }, Canvas)
  return paint and canvas:rect(0, 0, width, height, paint) or canvas
end

--- A sprite from lines of characters, one a pixel. Spaces and blank lines are ignored, and "." is transparent.
---@param art string
---@param palette table<string, Paint>
---@return Canvas
function Canvas.ascii(art, palette)
  local rows, width = {}, 0
  for row in art:gsub(" ", ""):gmatch("[^\n]+") do
    rows[#rows + 1], width = row, math.max(width, #row)
  end
  return Canvas.new(width, #rows):shade(function(x, y)
    local key = rows[y + 1]:sub(x + 1, x + 1)
    if key == "." or key == "" then return nil end
    return (assert(palette[key], "not in the palette: " .. key))
  end)
end

--- Lays out frames of one size along rows.
---@param frames Canvas[]
---@param columns? integer all in one row by default
---@return Canvas
function Canvas.sheet(frames, columns)
  columns = columns or #frames
  local width, height = frames[1].width, frames[1].height
  local sheet = Canvas.new(width * columns, height * math.ceil(#frames / columns))
  for i, frame in ipairs(frames) do sheet:draw(frame, (i - 1) % columns * width, (i - 1) // columns * height) end
  return sheet
end

---@param x integer
---@param y integer
---@return number[] rgba transparent outside the canvas
function Canvas:get(x, y)
  return x >= 0 and x < self.width and self.pixels[y * self.width + x] or clear
end

---@param x number
---@param y number
---@param paint Paint
---@return Canvas
function Canvas:set(x, y, paint)
  x, y = math.floor(x), math.floor(y)
  local over = Canvas.color(paint)
  if x < 0 or x >= self.width or y < 0 or y >= self.height or over[4] <= 0 then return self end
  local under = self:get(x, y)
  local showing = under[4] * (1 - over[4] / 255)
  local alpha = over[4] + showing
  for i = 1, 3 do over[i] = (over[i] * over[4] + under[i] * showing) / alpha end
  over[4] = alpha
  self.pixels[y * self.width + x] = over
  return self
end

--- Paints each pixel with what `shader` returns for it, if anything.
---@param shader fun(x: integer, y: integer, rgba: number[]): Paint?
---@return Canvas
function Canvas:shade(shader)
  for y = 0, self.height - 1 do
    for x = 0, self.width - 1 do
      local paint = shader(x, y, self:get(x, y))
      if paint then self:set(x, y, paint) end
    end
  end
  return self
end

---@param left number
---@param top number
---@param width number
---@param height number
---@param paint Paint
---@return Canvas
function Canvas:rect(left, top, width, height, paint)
  for y = top, top + height - 1 do
    for x = left, left + width - 1 do self:set(x, y, paint) end
  end
  return self
end

--- The centre of pixel (0, 0) is at (0.5, 0.5), so (8, 8) is the middle of a canvas of 16 by 16.
---@param centre_x number
---@param centre_y number
---@param radius_x number
---@param radius_y number
---@param paint Paint
---@return Canvas
function Canvas:ellipse(centre_x, centre_y, radius_x, radius_y, paint)
  for y = math.floor(centre_y - radius_y), centre_y + radius_y do
    for x = math.floor(centre_x - radius_x), centre_x + radius_x do
      if ((x + 0.5 - centre_x) / radius_x) ^ 2 + ((y + 0.5 - centre_y) / radius_y) ^ 2 <= 1 then
        self:set(x, y, paint)
      end
    end
  end
  return self
end

---@param x0 number
---@param y0 number
---@param x1 number
---@param y1 number
---@param paint Paint
---@return Canvas
function Canvas:line(x0, y0, x1, y1, paint)
  local steps = math.ceil(math.max(math.abs(x1 - x0), math.abs(y1 - y0), 1))
  for i = 0, steps do self:set(x0 + (x1 - x0) * i / steps + 0.5, y0 + (y1 - y0) * i / steps + 0.5, paint) end
  return self
end

---@param points number[][] the corners, as { x, y }
---@param paint Paint
---@return Canvas
function Canvas:polygon(points, paint)
  return self:shade(function(x, y)
    local inside = false
    for i, a in ipairs(points) do
      local b = points[i % #points + 1]
      local crosses = (a[2] > y + 0.5) ~= (b[2] > y + 0.5)
      if crosses and x + 0.5 < a[1] + (b[1] - a[1]) * (y + 0.5 - a[2]) / (b[2] - a[2]) then inside = not inside end
    end
    return inside and paint or nil
  end)
end

---@param other Canvas
---@param left number
---@param top number
---@param mirrored? boolean left to right
---@return Canvas
function Canvas:draw(other, left, top, mirrored)
  for y = 0, other.height - 1 do
    for x = 0, other.width - 1 do self:set(left + x, top + y, other:get(mirrored and other.width - 1 - x or x, y)) end
  end
  return self
end

---@param scale? integer how many times as large
---@return Canvas
function Canvas:copy(scale)
  scale = scale or 1
  local copy = Canvas.new(self.width * scale, self.height * scale)
  return copy:shade(function(x, y) return self:get(x // scale, y // scale) end)
end

--- Paints the empty pixels that touch a filled one.
---@param paint Paint
---@return Canvas
function Canvas:outline(paint)
  local old = self:copy()
  return self:shade(function(x, y, rgba)
    local beside = old:get(x - 1, y)[4] + old:get(x + 1, y)[4] + old:get(x, y - 1)[4] + old:get(x, y + 1)[4]
    return rgba[4] == 0 and beside > 0 and paint or nil
  end)
end

--- Writes a PNG file, making its folder if need be.
---@param path string
function Canvas:save(path)
  local png = assert(io.popen(("mkdir -p \"$(dirname '%s')\" && pamtopng > '%s'"):format(path, path), "w"))
  png:write(("P7\nWIDTH %d\nHEIGHT %d\n"):format(self.width, self.height))
  png:write("DEPTH 4\nMAXVAL 255\nTUPLTYPE RGB_ALPHA\nENDHDR\n")
  self:shade(function(_, _, rgba)
    for i = 1, 4 do png:write(string.char(math.max(0, math.min(255, math.floor(rgba[i] + 0.5))))) end
  end)
  assert(png:close(), "could not write " .. path)
end

return Canvas
