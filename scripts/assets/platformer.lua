-- Makes the art and sound of samples/platformer. From the project's root: lua5.4 scripts/assets/platformer.lua
-- A world unit is 16 pixels.
local Canvas = dofile("scripts/assets/canvas.lua")
local Synth = dofile("scripts/assets/synth.lua")

local INK, CREAM, GOLD, AMBER, RED, WINE = "#2b2140", "#fff6e0", "#ffd447", "#e09a2b", "#e8485a", "#a52f52"
local FUR, DARK_FUR, SOCK = "#f58233", "#c9552a", "#5a3140"
local LIME, GRASS, LEAF, PINE = "#b5ec6a", "#7fd858", "#43a85c", "#2a7a5e"
local PALE_WOOD, WOOD, DARK_WOOD = "#e8b374", "#b97c4c", "#7d4c3c"
local SAND, SOIL, CLAY, ROCK = "#b9805a", "#96624c", "#7a4c45", "#553845"

local SLATE = "#5b5f80"

local random = Canvas.random(7)

---@param name string
---@param canvas Canvas
local function save(name, canvas) canvas:save("samples/platformer/art/" .. name .. ".png") end

---@param name string
---@param poses table[]
---@param draw fun(pose: any): Canvas
---@param columns? integer
local function save_sheet(name, poses, draw, columns)
  local frames = {}
  for i, pose in ipairs(poses) do frames[i] = draw(pose) end
  save(name, Canvas.sheet(frames, columns))
end

---@param canvas Canvas
---@return Canvas
local function flash(canvas)
  return canvas:shade(function(_, _, rgba) return rgba[4] > 0 and "#fff" or nil end)
end

-- The fox is put together from parts, so a pose is a few numbers.

local FOX = { o = FUR, d = DARK_FUR, w = CREAM, k = INK, s = SOCK, t = "#2fb9c4", u = "#1c8499" }
local head = Canvas.ascii([[
  .s......s....
  .ss....ss....
  .owo..odo....
  .owoooooo....
  doooooooooo..
  doooooooooo..
  dooooooooooo.
  dwwooooowwwwk
  .wwwwwwwwwww.
  ..wwwwwwww...
]], FOX)
local coat = Canvas.ascii([[
  uttttttt
  .duttwo.
  .doowwo.
  .doowwo.
  .ddoooo.
]], FOX)

save_sheet("fox", {
  { tail = 0 }, { tail = 1, bob = 1 }, { tail = 1, bob = 1, eyes = "shut" },
  { back = { -4, 1 }, front = { 3, 1 }, tail = 2, bob = -1, paw = { -3, 0 } },
  { back = { -3, 2 }, front = { 1, 0 }, tail = 1, paw = { -2, 1 } },
  { back = { 1, 1 }, front = { -2, 0 }, tail = 2, bob = 1, paw = { 0, 1 } },
  { back = { 5, 1 }, front = { -5, 1 }, tail = 4, bob = -1, paw = { 4, -1 } },
  { back = { 3, 0 }, front = { -5, 2 }, tail = 4, paw = { 3, 0 } },
  { back = { 0, 0 }, front = { -1, 1 }, tail = 3, bob = 1, paw = { 0, 1 } },
  { back = { -2, 0 }, front = { 2, 2 }, tail = 6, bob = -1, paw = { 6, -2 } },
  { back = { -3, 2 }, front = { 2, 0 }, tail = -3, bob = -1, paw = { -4, -2 } },
  { back = { -3, 2 }, front = { 3, 2 }, tail = -2, eyes = "shut", paw = { -4, -2 }, flash = true },
  { back = { -3, 2 }, front = { 3, 2 }, tail = -2, eyes = "shut", paw = { -4, -2 } },
  { tail = 2, bob = 1, eyes = "shut", paw = { 6, -1 } },
  { back = { -2, 2 }, front = { 2, 2 }, tail = -2, bob = -2, eyes = "shut", paw = { 7, -3 } },
}, function(pose)
  local fox, y = Canvas.new(24, 24), 5 + (pose.bob or 0)
  local function leg(x, foot, paint)
    fox:line(x, y + 14, x + foot[1], 22 - foot[2], paint):line(x + 1, y + 14, x + 1 + foot[1], 22 - foot[2], paint)
    fox:rect(x + foot[1], 22 - foot[2], 3, 1, SOCK)
  end
  local tip = y + 8 + pose.tail
  fox:ellipse(8, y + 13, 2.5, 1.6, DARK_FUR):ellipse(5.2, (y + 13 + tip) / 2 + 0.6, 3, 2.8, FUR)
  fox:ellipse(3.2, tip + 0.4, 2.2, 2.2, CREAM)
  leg(10, pose.back or { 0, 0 }, DARK_FUR)
  leg(13, pose.front or { 0, 0 }, FUR)
  fox:draw(coat, 8, y + 10):draw(head, 7, y)
  local paw = pose.paw or { 0, 1 }
  fox:line(11, y + 12, 11 + paw[1], y + 12 + paw[2], DARK_FUR):rect(10 + paw[1], y + 12 + paw[2], 2, 1, SOCK)
  for _, x in ipairs { 12, 16 } do
    if pose.eyes then fox:rect(x - 1, y + 6, 2, 1, INK) else fox:rect(x, y + 5, 1, 2, INK) end
  end
  fox:outline(INK)
  return pose.flash and flash(fox) or fox
end)

-- Enemies face left. Each has two frames at rest, four on the move and two stomped.

---@param name string
---@param draw fun(canvas: Canvas, step: integer, resting: boolean)
local function enemy(name, draw)
  save_sheet(name, { 1, 2, 3, 4, 5, 6, 7, 8 }, function(frame)
    local canvas = Canvas.new(20, 20)
    draw(canvas, frame < 3 and frame or frame - 2, frame < 3 or frame > 6)
    if frame < 7 then return canvas:outline(INK) end
    local flat = Canvas.new(20, 20):shade(function(x, y) return y < 19 and canvas:get(x, 18 - (18 - y) * 2) or nil end)
    return frame == 7 and flash(flat:outline(INK)) or flat:outline(INK)
  end)
end

enemy("slime", function(canvas, step, resting)
  local height = resting and 9 + step % 2 or ({ 10, 12, 14, 12 })[step]
  local radius, top = 12.6 - height * 0.45, 19 - height
  local blob = Canvas.new(20, 19):ellipse(10, 17, radius, height - 2, "#8e4fd6")
  blob:ellipse(9.3, 15.5, radius - 1.2, height - 4, "#c77dff"):ellipse(8, top + 2.6, 2, 1, "#f0d9ff")
  for _, x in ipairs { 5, 10 } do
    if resting then
      blob:rect(x, top + 6, 2, 1, INK)
    else
      blob:rect(x, top + 5, 2, 3, INK):set(x, top + 5, "#fff")
    end
  end
  canvas:draw(blob, 0, 0)
end)

enemy("beetle", function(canvas, step, resting)
  local bob = step % 2
  for leg = 0, 2 do
    local swing = resting and 0 or ({ -1, 0, 1, 0 })[(step + 2 * leg) % 4 + 1]
    canvas:line(7 + 4 * leg, 15, 7 + 4 * leg + swing, 18, "#5b4a78")
  end
  local shell = Canvas.new(20, 11):ellipse(12, 9, 7, 8, WINE):ellipse(11.4, 7.6, 5.8, 6.2, RED)
  shell:rect(9, 3, 3, 1, "#ffb0a8"):rect(13, 5, 2, 2, INK):rect(9, 7, 2, 2, INK):rect(15, 8, 2, 2, INK)
  canvas:draw(shell, 0, 5 + bob):ellipse(4.6, 13.5 + bob, 3.4, 3.2, "#5b4a78"):line(3, 10 + bob, 1, 7, "#5b4a78")
  canvas:rect(2, 12 + bob, 3, resting and 1 or 3, "#fff"):rect(2, 13 + bob, 1, resting and 0 or 2, INK)
end)

enemy("wasp", function(canvas, step)
  canvas:ellipse(11, 13.5, 6.5, 4.8, AMBER):ellipse(10.5, 12.6, 5.8, 3.7, GOLD):rect(17, 13, 2, 1, CREAM)
  canvas:shade(function(x, _, rgba) return rgba[4] > 0 and x > 8 and x < 16 and x % 4 > 1 and SOCK or nil end)
  canvas:ellipse(5, 12.5, 3.6, 3.6, GOLD):rect(3, 11, 2, 3, INK):set(3, 11, "#fff"):line(4, 9, 2, 6, SOCK)
  local up = step % 2
  canvas:ellipse(13.5 - up, 7.5 - up * 2, 4 - up * 1.6, 1.6 + up * 2, "#bfe6f5")
  canvas:ellipse(10.5 - up, 7.5 - up * 2, 3 - up, 1.6 + up * 2, "#fff")
end)

-- Tiles. A frame's number less one is 1 for an open left, 2 for an open right and 4 for an open top, plus 8 a variant.

local tiles = {}
for i = 1, 64 do tiles[i] = i - 1 end
save_sheet("ground", tiles, function(bits)
  local left, right, top = bits & 1 > 0, bits & 2 > 0, bits & 4 > 0
  -- The cell is the middle 16 columns of the lowest 16 rows. Grass hangs over into the rest.
  local tile = Canvas.new(20, 20):rect(2, 4, 16, 16, SOIL)
  for _ = 1, 5 do tile:rect(3 + random() * 12 // 1, 5 + random() * 14 // 1, 2, 1, random() < 0.6 and CLAY or SAND) end
  if bits // 8 == 1 then
    local x, y = 7 + random() * 6 // 1, 13 + random() * 3 // 1
    tile:ellipse(x, y + 1, 3.2, 2.4, CLAY):ellipse(x, y, 3, 2, SAND)
  end
  for y = 4, 19 do
    local rough = y // 3 % 2
    if left then tile:rect(2, y, 2 + rough, 1, SAND):set(2, y, ROCK) end
    if right then tile:rect(14 + rough, y, 4 - rough, 1, CLAY):set(17, y, ROCK) end
  end
  if not top then return tile end
  local first, last = left and 1 or 2, right and 18 or 17
  for x = first, last do
    local depth = 4 + ({ 0, 1, 2, 2, 1, 0, 1, 1 })[x % 8 + 1]
    local edge = left and x == first or right and x == last
    if x > 1 and x < 18 then tile:rect(x, 4 + depth, 1, 3, CLAY) end
    if edge then
      tile:rect(x, 5, 1, depth - 1, PINE)
    else
      tile:rect(x, 4, 1, depth + 1, PINE):rect(x, 4, 1, depth, LEAF):rect(x, 4, 1, depth - 2, GRASS):set(x, 4, LIME)
      if random() < 0.25 then tile:line(x, 3, x, 2 + random() * 2 // 1, GRASS) end
    end
  end
  if bits // 8 % 4 == 2 then
    local x = 5 + random() * 9 // 1
    tile:rect(x, 2, 1, 2, LEAF):rect(x - 1, 1, 3, 1, CREAM):rect(x, 0, 1, 3, CREAM):set(x, 1, AMBER)
  end
  return tile
end, 8)

save_sheet("plank", { 0, 1, 2, 3 }, function(bits)
  local plank = Canvas.new(16, 16):rect(0, 0, 16, 6, ROCK):rect(0, 0, 16, 5, DARK_WOOD):rect(0, 0, 15, 4, WOOD)
  plank:rect(0, 0, 15, 1, PALE_WOOD):rect(5, 2, 5, 1, "#a56a44"):set(2, 2, ROCK):set(12, 2, ROCK)
  if bits & 1 > 0 then plank:rect(0, 0, 1, 6, ROCK):rect(3, 0, 1, 10, LEAF):rect(4, 7, 2, 2, GRASS) end
  if bits & 2 > 0 then plank:rect(15, 0, 1, 6, ROCK):rect(11, 0, 1, 13, LEAF):rect(9, 9, 2, 2, GRASS) end
  return plank
end)

-- Props

save_sheet("coin", { 5, 4.2, 2.6, 1.2, 2.6, 4.2 }, function(radius)
  local coin = Canvas.new(16, 16):ellipse(8, 8, radius, 5.6, AMBER):ellipse(7.6, 7.5, radius - 0.6, 4.8, GOLD)
  if radius > 2 then coin:rect(8, 5, 1, 6, AMBER):rect(7, 5, 1, 5, CREAM) end
  return coin:outline(DARK_WOOD)
end)

save_sheet("heart", { { r = RED, d = WINE, w = CREAM }, { r = SLATE, d = SLATE, w = SLATE } }, function(inks)
  return Canvas.new(16, 16):draw(Canvas.ascii([[
    .rrr...rrr.
    rwwrr.rrrrd
    rwrrrrrrrrd
    rrrrrrrrrrd
    .rrrrrrrrd.
    ..rrrrrrd..
    ...rrrdd...
    ....rdd....
    .....d.....
  ]], inks), 2, 4):outline(INK)
end)

---@param canvas Canvas
---@param clumps number[][] each as { x, y, radius }
local function foliage(canvas, clumps)
  for _, clump in ipairs(clumps) do
    local x, y, radius = table.unpack(clump)
    canvas:ellipse(x, y, radius, radius * 0.85, PINE):ellipse(x - 1, y - 2, radius - 1.5, radius * 0.85 - 2, LEAF)
    canvas:ellipse(x - radius / 4, y - radius / 2.6, radius / 2, radius / 3, "#62c25a")
    for _ = 1, radius do
      canvas:rect(x + (random() - 0.6) * radius // 1, y + (random() - 0.7) * radius // 1, 2, 1, GRASS)
    end
  end
end

local tree = Canvas.new(64, 80)
tree:polygon({ { 29, 35 }, { 36, 35 }, { 36, 72 }, { 40, 80 }, { 24, 80 }, { 28, 72 } }, CLAY)
tree:rect(30, 54, 2, 24, SOIL):rect(34, 40, 2, 38, ROCK):line(29, 58, 20, 47, CLAY):line(29, 59, 19, 48, CLAY)
foliage(tree, { { 32, 17, 15 }, { 18, 28, 14 }, { 46, 28, 14 }, { 14, 41, 11 }, { 50, 41, 11 }, { 32, 38, 15 } })
save("tree", tree:outline("#235a55"))

local bush = Canvas.new(32, 16)
foliage(bush, { { 16, 10, 9 }, { 8, 14, 7 }, { 24, 14, 7 } })
save("bush", bush:rect(12, 7, 2, 2, RED):rect(20, 10, 2, 2, RED):rect(7, 12, 2, 2, RED):outline("#235a55"))

save_sheet("lantern", { "#6d7a9c", GOLD }, function(glass)
  local lantern = Canvas.new(16, 32):rect(7, 11, 2, 21, DARK_WOOD):rect(5, 29, 6, 3, ROCK):rect(5, 4, 6, 7, glass)
  lantern:rect(4, 3, 8, 1, ROCK):rect(6, 2, 4, 1, ROCK):rect(5, 11, 6, 1, ROCK):rect(7, 6, 2, 3, "#fff9")
  return lantern:outline(INK)
end)

save_sheet("goal", { 0, 1, 2, 3 }, function(step)
  local goal = Canvas.new(56, 64)
  for x = 0, 22 do
    local top = 8 + math.floor(math.sin(x / 3.5 - step * math.pi / 2) * math.min(x / 5, 1.6) + 0.5)
    for y = 0, 14 do goal:set(29 + x, top + y, (x // 4 + y // 5) % 2 == 0 and RED or CREAM) end
  end
  goal:rect(27, 6, 2, 58, CREAM):rect(28, 6, 1, 58, "#b9b4cc"):ellipse(28, 4, 2.6, 2.6, GOLD)
  return goal:rect(23, 60, 10, 4, "#8d8aa8"):rect(23, 60, 10, 1, "#b9b4cc"):outline(INK)
end)

save_sheet("station", { RED, GRASS }, function(signal)
  local station = Canvas.new(56, 72)
  for y = 20, 60, 10 do station:line(9, y, 20, y + 10, DARK_WOOD):line(20, y, 9, y + 10, DARK_WOOD) end
  for _, x in ipairs { 7, 20 } do station:rect(x, 12, 3, 60, WOOD):rect(x, 12, 1, 60, PALE_WOOD) end
  station:rect(5, 13, 44, 3, WOOD):rect(5, 13, 44, 1, PALE_WOOD):line(23, 26, 33, 16, WOOD):line(23, 27, 34, 16, WOOD)
  station:polygon({ { 1, 12 }, { 15, 1 }, { 29, 12 } }, RED):rect(1, 11, 28, 2, WINE)
  station:ellipse(48, 14, 5, 5, "#8d8aa8"):ellipse(48, 14, 3, 3, "#5b4a78")
  station:rect(10, 44, 10, 11, INK):ellipse(15, 49.5, 3.4, 3.4, signal):rect(13, 47, 2, 2, "#fffa")
  return station:outline(INK)
end)

local carriage = Canvas.new(52, 72):rect(25, 8, 2, 22, "#8d8aa8"):ellipse(26, 6, 3.6, 3.6, GOLD):rect(25, 5, 2, 2, SOCK)
for x = 5, 45, 5 do carriage:rect(x, 56, 1, 8, AMBER) end
carriage:rect(4, 55, 44, 1, GOLD):rect(3, 34, 2, 30, CREAM):rect(47, 34, 2, 30, CREAM)
carriage:polygon({ { 1, 35 }, { 12, 26 }, { 40, 26 }, { 51, 35 } }, RED):rect(13, 26, 26, 1, "#ff8f8a")
for x = 1, 46, 5 do carriage:rect(x, 35, 5, 2, x % 2 == 1 and CREAM or WINE) end
carriage:rect(2, 64, 48, 4, RED):rect(2, 64, 48, 1, "#ff8f8a"):rect(5, 68, 42, 2, WINE)
save("carriage", carriage:outline(INK))

-- The backdrop. Every strip joins up with itself from right to left.

---@param x number
---@param waves number[][] each as { laps across 512 pixels, height, phase }
---@param shape? fun(angle: number): number
---@return number
local function ridge(x, waves, shape)
  local sum = 0
  for _, wave in ipairs(waves) do sum = sum + wave[2] * (shape or math.sin)(x / 256 * math.pi * wave[1] + wave[3]) end
  return sum
end

save("sky", Canvas.new(512, 320):shade(function(x, y)
  local band = math.min(math.max((y - 40 + (x + y) % 2 * 2) // 12 / 13, 0), 1)
  if band < 0.6 then return Canvas.mix("#4f9be0", "#a5dcf2", band / 0.6) end
  return Canvas.mix("#a5dcf2", "#ffeccb", band * 2.5 - 1.5)
end))

local clouds = Canvas.new(512, 96)
for _, cloud in ipairs { { 20, 60, 6 }, { 150, 28, 4 }, { 260, 84, 5 }, { 370, 46, 7 } } do
  local puffs = Canvas.new(110, 28)
  for i = 1, cloud[3] do
    local radius = 6 + 7 * math.sin(math.pi * (i - 0.5) / cloud[3]) + random() * 3
    puffs:ellipse(4 + 12 * i, 30 - radius / 2, radius, radius, "#ffffff")
  end
  puffs:shade(function(x, y, rgba) return rgba[4] > 0 and y > 24 + math.sin(x / 4) * 1.5 and "#dcedfa" or nil end)
  clouds:draw(puffs, cloud[1], cloud[2] - 28)
end
save("clouds", clouds)

local function zigzag(angle) return math.asin(math.sin(angle)) end
local PEAKS = { { 4, 15, 0 }, { 3, 8, 1 }, { 13, 2, 2 } }
save("mountains", Canvas.new(512, 192):shade(function(x, y)
  local top = 62 - ridge(x, PEAKS, zigzag)
  if y < top then return nil end
  local lit = math.cos((x + 5 * zigzag(y / 5) - (y - top) / 4) / 64 * math.pi) > 0
  if y < 48 + ridge(x, { { 41, 2, 0 }, { 17, 2, 1 } }, zigzag) then return lit and "#fbf7f5" or "#cdd8f2" end
  return Canvas.mix(lit and "#9fb2e3" or "#8799d4", "#cfe3ea", math.min(math.max((y - 56) // 6 / 11, 0), 1))
end))

---@param name string
---@param waves number[][]
---@param paint string
---@param mist string what it fades to at its foot
---@param pine_height number
local function wooded_hills(name, waves, paint, mist, pine_height)
  local hills = Canvas.new(512, 160)
  for x = 0, 511 do hills:rect(x, (44 + ridge(x, waves)) // 1, 1, 160, paint) end
  for _ = 1, 1300 // pine_height do
    local x, height = random() * 512 // 1, pine_height * (0.5 + random() / 2) // 1
    for row = 0, height + 4 do
      local reach = (row / 4.5 + row % 5 * pine_height / 70) // 1
      for dx = -reach, reach do hills:set((x + dx) % 512, 44 + ridge(x, waves) - height + row, paint) end
    end
  end
  save(name, hills:shade(function(_, y, rgba)
    return rgba[4] > 0 and Canvas.mix(paint, mist, math.min(math.max((y - 44) // 6 / 10, 0), 1)) or nil
  end))
end
wooded_hills("hills", { { 2, 12, 1 }, { 5, 6, 0 } }, "#82bcc0", "#b9dfd6", 13)
wooded_hills("forest", { { 3, 7, 4 }, { 7, 3, 0 } }, "#529c9c", "#7cbcb4", 32)
wooded_hills("thicket", { { 4, 5, 2 }, { 9, 2, 0 } }, "#3a8088", "#2f6878", 36)

save("water", Canvas.new(64, 32):shade(function(x, y)
  local depth = y - (3 + ridge(x, { { 16, 1.4, 0 }, { 8, 0.8, 1 } })) // 1
  if depth < 0 then return nil end
  if depth == 0 then return "#f0fcff" end
  if depth < 3 or (y % 7 == 3 and (x + y * 11) % 32 < 6) then return "#6cc8e8" end
  return Canvas.mix("#3c9bd6", "#24579e", depth // 4 / 6)
end))

local LETTERS = {
  F = "##### ##... ####. ##... ##... ##...", O = ".###. ##.## ##.## ##.## ##.## .###.",
  X = "##.## ##.## .###. .###. ##.## ##.##", C = ".#### ##... ##... ##... ##... .####",
  R = "####. ##.## ##.## ####. ##.## ##.##", S = ".#### ##... ####. .#### ...## ####.",
  I = "#### .##. .##. .##. .##. ####", N = "##..## ###.## ###### ##.### ##..## ##..##",
  G = ".#### ##... ##... ##.## ##.## .####",
}
local title = Canvas.new(152, 56)
for _, line in ipairs { { "FOX", 42, 3, 4, GOLD, FUR }, { "CROSSING", 6, 32, 3, "#fff", "#ffe2a8" } } do
  local word, x, top, scale, upper, lower = table.unpack(line)
  for letter in word:gmatch(".") do
    local glyph = Canvas.ascii(LETTERS[letter]:gsub(" ", "\n"), { ["#"] = upper }):copy(scale)
    glyph:shade(function(_, y, rgba) return rgba[4] > 0 and Canvas.mix(upper, lower, y // 4 / (scale + 1)) or nil end)
    title:draw(glyph, x, top)
    x = x + glyph.width + scale - 1 + scale // 4
  end
end
title:outline(INK)
save("title", Canvas.new(152, 56):shade(function(x, y) return title:get(x, y - 2)[4] > 0 and INK or nil end)
  :draw(title, 0, 0))

-- Sounds, all in C major.

local tone, sequence = Synth.tone, Synth.sequence

---@param name string
---@param peak number
---@param ... Sound
local function sound(name, peak, ...)
  Synth.save("samples/platformer/sounds/" .. name .. ".wav", Synth.mix(...), peak)
end

local chip = { wave = "pulse", decay = 0.25, cutoff = 3500 }
sound("jump", 0.3, tone { wave = "pulse", pitch = "C4", to = "C5", seconds = 0.14, decay = 0.09, cutoff = 2500 })
sound("land", 0.22, tone { wave = "noise", pitch = 900, seconds = 0.08, decay = 0.02, cutoff = 700 })
sound("coin", 0.3, sequence("G5 C6 - - -", 0.055, { wave = "square", decay = 0.06, cutoff = 5000 }))
sound("stomp", 0.55, tone { wave = "triangle", pitch = "G4", to = "C3", seconds = 0.16, decay = 0.08 },
  tone { wave = "noise", pitch = 2500, seconds = 0.08, decay = 0.02, volume = 0.6 })
sound("hurt", 0.55, tone { wave = "saw", pitch = "A4", to = "A2", seconds = 0.45, decay = 0.2, vibrato = 0.08 },
  tone { wave = "noise", pitch = 3000, to = 600, seconds = 0.3, decay = 0.07 })
sound("bell", 0.4, sequence("C6+C7 G5+G6", 0.13, { seconds = 0.6, decay = 0.11 }))
sound("clunk", 0.45, sequence("G2 C3", 0.08, { wave = "square", seconds = 0.12, decay = 0.03, cutoff = 900 }))
sound("win", 0.55, sequence("G4 C5 E5 G5 - E5 G5+C6 - - - - -", 0.12, chip),
  sequence("C3 - - E3 - G3 C3 - - - - -", 0.12, { wave = "triangle" }))
sound("lose", 0.5, sequence("E5 - D5 - C5 B4 A4 - - - -", 0.14, chip),
  sequence("A3 - F3 - E3 - A2 - - - -", 0.14, { wave = "triangle" }))

local STEP = 0.22
local melody = sequence([[
  E5 - G5 E5 C5 - D5 E5 | D5 - B4 G4 D5 - . .  | C5 - E5 C5 A4 - B4 C5 | A4 - C5 F5 E5 - D5 .
  E5 - G5 E5 C6 - B5 A5 | G5 - D5 B4 G5 - . .  | F5 A5 G5 F5 D5 - B4 D5 | C5 - - - . . G4 C5
]], STEP, { wave = "pulse", decay = 0.22, cutoff = 2200, vibrato = 0.004, volume = 0.5 })
local bass = sequence([[
  C3 . G3 . C3 . G3 . | G2 . D3 . G2 . D3 . | A2 . E3 . A2 . E3 . | F2 . C3 . F2 . G2 .
  C3 . G3 . C3 . G3 . | G2 . D3 . G2 . D3 . | F2 . C3 . G2 . D3 . | C3 . G2 . C3 . . .
]], STEP, { wave = "triangle", seconds = 0.3, decay = 0.25, volume = 0.55 })
local chords = {}
for i, chord in ipairs { "E4+G4", "D4+G4", "E4+A4", "F4+A4", "E4+G4", "D4+G4", "D4+F4", "E4+G4" } do
  chords[i] = (". " .. chord .. " "):rep(4)
end
local shaker = { wave = "noise", pitch = 7000, seconds = 0.06, decay = 0.015, volume = 0.12 }
local theme = Synth.mix(Synth.echo(melody, 3 * STEP, 0.2), bass,
  sequence(table.concat(chords), STEP, { wave = "triangle", decay = 0.06, volume = 0.16 }),
  sequence((". . x . . . x x "):rep(8), STEP, shaker))
sound("theme", 0.5, Synth.loop(theme, 64 * STEP))
