-- The art and sound of samples/workshop. From the project's root: lua5.4 scripts/assets/workshop.lua
-- Shapes are signed distances in the game's units, so each can be painted as metal, as a plan and as an icon.
local Canvas = dofile("scripts/assets/canvas.lua")
local Synth = dofile("scripts/assets/synth.lua")

local FOLDER = "samples/workshop/"
local DETAIL = 96 -- pixels a unit
local HOLE = 0.17

---@alias Shape fun(x: number, y: number): number how far outside it a point is

local function clamp(x) return math.max(0, math.min(1, x)) end
local function length(x, y) return math.sqrt(x * x + y * y) end

---@return Shape
local function box(width, height, corner, at_x, at_y)
  return function(x, y)
    x, y = math.abs(x - (at_x or 0)) - width / 2 + corner, math.abs(y - (at_y or 0)) - height / 2 + corner
    return length(math.max(x, 0), math.max(y, 0)) + math.min(math.max(x, y), 0) - corner
  end
end

---@return Shape
local function disc(radius) return box(2 * radius, 2 * radius, radius) end

---Punches a hole at each whole point that `has_hole` accepts; by default at all that lie inside.
---@param shape Shape
---@param has_hole? fun(x: integer, y: integer): boolean
---@return Shape
local function punched(shape, has_hole)
  return function(x, y)
    local column, row = math.floor(x + 0.5), math.floor(y + 0.5)
    if shape(column, row) > -0.3 or (has_hole and not has_hole(column, row)) then return shape(x, y) end
    return math.max(shape(x, y), HOLE - length(x - column, y - row))
  end
end

local function on_a_spoke(x, y) return x == 0 or y == 0 end

---@return Shape
local function flywheel()
  local rim = disc(2.42)
  return punched(function(x, y)
    local window = math.max(length(x, y) - 1.62, 0.5 - math.min(math.abs(x), math.abs(y))) - 0.12
    return math.max(rim(x, y), -window)
  end, on_a_spoke)
end

---@return Shape
local function bracket()
  local foot, leg = box(2.8, 0.8, 0.4, 0, -1), box(0.8, 2.8, 0.4, -1, 0)
  return punched(function(x, y) return math.min(foot(x, y), leg(x, y)) end)
end

-- A piece is a list of layers { shape, color }, the lowest first. Those marked `flat` have no bevel.
local GREEN, RED, IVORY, YELLOW, BRASS, STEEL, IRON =
  "#2f9e63", "#d8433b", "#eadfc4", "#f4b92e", "#dcae4c", "#cfd6dd", "#3a414d"

local function ring(radius, width) return function(x, y) return math.abs(length(x, y) - radius) - width / 2 end end
local function strip(holes) return { width = holes, height = 1, { punched(box(holes - 0.2, 0.8, 0.4)), GREEN } } end

local function screw(color)
  return { width = 1, height = 1, { disc(0.3), color }, { box(0.46, 0.075, 0.03), "#000000a0", flat = true } }
end

local function around(count, radius, size, phase)
  return function(x, y)
    local step = 2 * math.pi / count
    local angle = (math.floor(math.atan(y, x) / step - phase + 0.5) + phase) * step
    return length(x - radius * math.cos(angle), y - radius * math.sin(angle)) - size
  end
end

local function hexagon(x, y)
  x, y = math.abs(x), math.abs(y)
  return math.max(y, x * 0.866 + y * 0.5) - 0.29
end

local PIECES = {
  strip3 = strip(3), strip5 = strip(5), strip7 = strip(7), strip9 = strip(9),
  bracket = { width = 3, height = 3, { bracket(), STEEL } },
  square = { width = 3, height = 3, { punched(box(2.86, 2.86, 0.3)), YELLOW } },
  plate = { width = 5, height = 3, { punched(box(4.86, 2.86, 0.3)), RED } },
  wheel = { width = 3, height = 3, { punched(disc(1.44), on_a_spoke), BRASS }, { ring(1.35, 0.18), "#b9862c" },
    { ring(0.36, 0.26), "#edc96f" } },
  flywheel = { width = 5, height = 5, { flywheel(), IVORY }, { ring(2.36, 0.2), RED }, { ring(0.36, 0.26), BRASS } },
  pin = screw(BRASS),
  nut = { width = 1, height = 1, { hexagon, STEEL }, { disc(0.13), "#8d97a3" } },
  shaft = screw("#ff8a3c"),
  anchor = { width = 2, height = 2, { disc(0.66), "#7b8694" }, { around(4, 0.5, 0.075, 0.5), STEEL } },
  motor = { width = 2, height = 2, { disc(0.95), IRON }, { ring(0.62, 0.16), "#ff8a3c" }, { disc(0.5), "#596272" },
    { around(12, 0.82, 0.045, 0), "#14171d", flat = true } },
}

---Calls `paint(x, y, pixel)` for each pixel of a canvas that shows `scale` pixels a unit, turned by `angle`.
local function render(canvas, scale, angle, paint)
  local cos, sin = math.cos(angle), math.sin(angle)
  return canvas:shade(function(column, row)
    local x, y = (column + 0.5 - canvas.width / 2) / scale, (canvas.height / 2 - row - 0.5) / scale
    return paint(x * cos + y * sin, y * cos - x * sin, 1 / scale)
  end)
end

---Enamel on pressed steel: a dark edge, a bright bevel, and a sheen across the face.
local function paint_metal(canvas, piece, scale, angle)
  for _, layer in ipairs(piece) do
    local shape, color = layer[1], layer[2]
    render(canvas, scale, angle, function(x, y, pixel)
      local distance = shape(x, y)
      if distance > pixel then return nil end
      local rgba = Canvas.color(color)
      if not layer.flat then
        local facing = ((shape(x - 0.006, y + 0.008) - distance) / 0.01) * clamp(1.6 + distance / 0.055)
        local light = 0.42 * facing + 0.07 * math.sin(y * 0.9 - x * 0.55 + 1.2)
        rgba = Canvas.mix(rgba, light > 0 and "#fffbe8" or "#0d1020", math.abs(light))
        rgba = Canvas.mix(rgba, "#0d1020", 0.55 * clamp(1 + (distance + 0.012) / pixel))
      end
      rgba[4] = rgba[4] * clamp(0.5 - distance / pixel)
      return rgba
    end)
  end
  return canvas
end

local function blank(piece) return Canvas.new(piece.width * DETAIL, piece.height * DETAIL) end

for name, piece in pairs(PIECES) do
  paint_metal(blank(piece), piece, DETAIL, 0):save(FOLDER .. "art/" .. name .. ".png")
end

-- Plans are white. The head of a fastener is filled in, so that it is not taken for a hole.
for name, piece in pairs(PIECES) do
  local fill = piece.width == 1 and 0.75 or 0.14
  render(blank(piece), DETAIL, 0, function(x, y, pixel)
    local distance = piece[1][1](x, y)
    local line = clamp(0.5 + (0.019 - math.abs(distance + 0.025)) / pixel)
    return { 255, 255, 255, 255 * math.max(line, distance < -0.02 and fill or 0) }
  end):save(FOLDER .. "art/plans/" .. name .. ".png")
end

-- In the order of parts.json: pixels a unit, degrees, and the pieces.
local icons = {}
for i, icon in ipairs {
  { 30, 25, "strip3" }, { 27, 25, "strip5" }, { 24, 25, "strip7" }, { 20, 25, "strip9" },
  { 30, 0, "bracket" }, { 30, 0, "square" }, { 28, 0, "plate" }, { 32, 0, "wheel" }, { 21, 0, "flywheel" },
  { 88, 30, "pin" }, { 62, 0, "anchor", "nut" }, { 52, 30, "motor", "shaft" },
} do
  local canvas = Canvas.new(176, 104)
  for j = 3, #icon do paint_metal(canvas, PIECES[icon[j]], icon[1], math.rad(icon[2])) end
  icons[i] = Canvas.new(176, 128):draw(canvas, 0, 0) -- with room for a name beneath
end
Canvas.sheet(icons, 4):save(FOLDER .. "art/icons.png")

-- One hole of the pegboard, lit from above.
render(Canvas.new(DETAIL, DETAIL, "#c79d68"), DETAIL, 0, function(x, y, pixel)
  local rgba = Canvas.mix("#c79d68", "#ecc994", clamp(0.5 + (0.115 - length(x - 0.012, y + 0.022)) / pixel))
  local inside = Canvas.mix("#6b4a2b", "#2e1d10", clamp(0.6 + y * 6))
  return Canvas.mix(rgba, inside, clamp(0.5 + (0.105 - length(x, y)) / pixel))
end):save(FOLDER .. "art/pegboard.png")

-- A sheet of squared paper, with a tack in each corner.
local paper = Canvas.new(19 * 48, 11 * 48, "#1d5196")
for x = 24, paper.width, 48 do paper:rect(x - 1, 0, 2, paper.height, "#ffffff14") end
for y = 24, paper.height, 48 do paper:rect(0, y - 1, paper.width, 2, "#ffffff14") end
paper:shade(function(x, y)
  return math.min(x, y, paper.width - 1 - x, paper.height - 1 - y) // 2 == 4 and "#ffffff70" or nil
end)
local tack = paint_metal(Canvas.new(24, 24), { { disc(0.13), STEEL } }, 48, 0)
for corner = 0, 3 do paper:draw(tack, 12 + corner % 2 * (paper.width - 48), 12 + corner // 2 * (paper.height - 48)) end
paper:save(FOLDER .. "art/paper.png")

Canvas.new(160, 90):shade(function(x, y)
  return { 34, 16, 8, 150 * clamp(length((x - 92) / 95, (y - 36) / 72)) ^ 2.2 }
end):save(FOLDER .. "art/lamplight.png")

Canvas.new(640, 48):shade(function(x, y)
  local grain = math.sin(y * 1.3 + 2.2 * math.sin(x / 640 * 2 * math.pi + y * 0.21) + math.sin(x / 640 * 6 * math.pi))
  local wood = Canvas.mix("#5d3a20", "#6e4727", math.floor(grain * 2 + 2.5) / 4)
  return y < 5 and Canvas.mix(wood, "#c08a52", y == 0 and 0.9 or 0.55) or Canvas.mix(wood, "#24130a", y / 90)
end):save(FOLDER .. "art/bench.png")

-- Sounds, in C major.
local function tick(pitch, seconds)
  return Synth.tone { wave = "noise", pitch = pitch, seconds = seconds, decay = 0.006 }
end

local function bell(pitch, seconds)
  local hertz = Synth.hertz(pitch)
  return Synth.mix(Synth.tone { pitch = hertz, seconds = seconds, decay = seconds / 6 },
    Synth.tone { pitch = hertz * 2.76, seconds = seconds, decay = seconds / 14, volume = 0.35 })
end

local fanfare = Synth.silence(0)
for i, note in ipairs { "C5", "E5", "G5", "C6", "E6" } do Synth.add(fanfare, bell(note, 0.9), 0.1 * (i - 1)) end

for name, sound in pairs {
  pick = { Synth.mix(tick(5000, 0.04), bell("G5", 0.08)), 0.25 },
  place = { Synth.add(Synth.mix(tick(3000, 0.05), bell("C6", 0.14)), tick(6000, 0.04), 0.035, 0.6), 0.45 },
  remove = { Synth.tone { wave = "triangle", pitch = "G4", to = "C4", seconds = 0.12, decay = 0.05 }, 0.35 },
  refuse = { Synth.tone { wave = "square", pitch = "C3", seconds = 0.14, decay = 0.07, cutoff = 700 }, 0.35 },
  correct = { Synth.add(bell("E6", 0.3), bell("G6", 0.35), 0.07), 0.3 },
  complete = { fanfare, 0.55 },
  start = { Synth.tone { wave = "saw", pitch = "C2", to = "C3", seconds = 0.5, release = 0.3, cutoff = 600 }, 0.35 },
} do
  Synth.save(FOLDER .. "sounds/" .. name .. ".wav", sound[1], sound[2])
end
