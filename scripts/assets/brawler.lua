-- Makes the art and sound of samples/brawler. From the project's root: lua5.4 scripts/assets/brawler.lua
local Canvas = dofile("scripts/assets/canvas.lua")
local Synth = dofile("scripts/assets/synth.lua")

local ART, SOUNDS = "samples/brawler/art/", "samples/brawler/sounds/"
local INK, PINK, MINT, GOLD, WHITE = "#140e28", "#ff4f8b", "#4ff0d2", "#ffd75e", "#fff6ee"
local mix, random = Canvas.mix, Canvas.random(7)

local function faint(paint, opacity)
  local rgba = Canvas.color(paint)
  rgba[4] = 255 * opacity
  return rgba
end

local function between(low, high) return low + math.floor(random() * (high - low + 1)) end

-- Fighters: one jointed doll, posed for each frame and dressed for each sheet.

-- A pose faces right, with y up from between the feet. `lean` tips the body forward and `spin` turns all of it about
-- the hip, in degrees. Hands and feet come far side first, and `club` is the angle of what the near hand holds.
local function pose(hip, lean, hands, feet, more)
  return setmetatable({ hip = hip, lean = lean, hands = hands, feet = feet }, { __index = more })
end

local STANCE = { 8, 2, -8, 2 }
local poses = {}
for i, dip in ipairs { 0, 1, 2, 1 } do poses[i] = pose({ 0, 22 - dip }, 6, { 14, 36 - dip, 7, 31 - dip }, STANCE) end
for i = 0, 5 do
  local swing, lift = math.cos(i * math.pi / 3), math.sin(i * math.pi / 3)
  local feet = { 9 * swing, 2 + 5 * math.max(0, -lift), -9 * swing, 2 + 5 * math.max(0, lift) }
  local hip = 24 - 2 * math.abs(swing)
  poses[5 + i] = pose({ 0, hip }, 9, { 13 - 2 * swing, hip + 12, 6 + 3 * swing, hip + 8 }, feet)
end
poses[11] = pose({ 1, 21 }, 10, { 17, 35, 7, 32 }, { 10, 2, -8, 2 }) -- jab
poses[12] = pose({ 3, 20 }, 16, { 29, 35, 9, 31 }, { 12, 2, -9, 2 }, { streak = { 29, 35 }, shout = true })
poses[13] = pose({ -1, 21 }, -4, { 12, 35, -3, 30 }, { 10, 2, -9, 2 }) -- cross
poses[14] = pose({ 5, 19 }, 26, { 12, 28, 32, 34 }, { 13, 2, -12, 3 }, { streak = { 32, 34 }, shout = true, twist = 5 })
poses[15] = pose({ 0, 23 }, -8, { 9, 38, -5, 32 }, { 1, 2, 3, 13 }) -- kick
poses[16] = pose({ 6, 26 }, -42, { 5, 40, -15, 27 }, { 2, 2, 31, 35 }, { streak = { 33, 35 }, shout = true })
poses[17] = pose({ 3, 25 }, -24, { 7, 39, -9, 30 }, { 2, 2, 17, 21 })
poses[18] = pose({ -2, 21 }, -24, { 7, 31, 2, 24 }, { 8, 3, -8, 2 }, { flash = true, club = -20 })
poses[19] = pose({ -2, 21 }, -24, { 7, 31, 2, 24 }, { 8, 3, -8, 2 }, { hurt = true, club = -20 })
poses[20] = pose({ 0, 17 }, -10, { 14, 30, 11, 22 }, { 9, -2, 2, -5 }, { hurt = true, spin = 55, club = 0 })
poses[21] = pose({ 2, 6 }, 0, { 4, 8, -2, 6 }, { 0, -13, -2, -19 }, { hurt = true, spin = 90, club = -90 })
poses[22] = pose({ -3, 11 }, 38, { 13, 12, 6, 3 }, { 7, 2, -13, 2 }, { club = 5 }) -- kneel
for i = 0, 3 do -- roll
  poses[23 + i] = pose({ -5, 9 }, 55, { 10, 7, 7, 6 }, { 1, 1, -1, 0 }, { spin = -50 - 85 * i, pivot = { 2, 13 } })
end
poses[27] = pose({ 0, 24 }, -3, { 8, 27, -5, 58 }, { 6, 2, -6, 2 }, { shout = true }) -- cheer
poses[32] = pose({ -2, 20 }, 24, { 11, 20, 4, 22 }, STANCE, { hurt = true, club = -25 }) -- winded

-- Frames 28 to 31 are an enemy's own: two of winding up, the blow, and after it.
local strikes = {
  punch = {
    pose({ -3, 20 }, -16, { 9, 35, -17, 39 }, { 10, 2, -9, 2 }, { shout = true }),
    pose({ -4, 20 }, -19, { 8, 34, -19, 40 }, { 10, 2, -9, 2 }, { shout = true }),
    poses[14],
    pose({ 4, 19 }, 30, { 6, 26, 21, 24 }, { 13, 2, -11, 2 }),
  },
  leap = {
    pose({ -4, 14 }, 32, { 15, 22, -11, 22 }, { 7, 2, -10, 2 }, { shout = true }),
    pose({ -5, 13 }, 35, { 15, 21, -12, 22 }, { 7, 2, -10, 2 }, { shout = true }),
    pose({ 4, 29 }, -35, { 8, 42, -16, 35 }, { 3, 19, 29, 30 }, { streak = { 31, 30 }, shout = true }),
    pose({ 0, 15 }, 22, { 15, 26, -6, 20 }, { 10, 2, -10, 2 }),
  },
  swing = {
    pose({ -3, 21 }, -14, { 8, 35, -12, 45 }, { 10, 2, -9, 2 }, { shout = true, club = 150 }),
    pose({ -4, 21 }, -18, { 7, 34, -14, 45 }, { 10, 2, -9, 2 }, { shout = true, club = 160 }),
    pose({ 1, 19 }, 22, { 2, 26, 21, 28 }, { 12, 2, -12, 2 }, { shout = true, club = 4, twist = 3, arc = true }),
    pose({ 1, 18 }, 32, { 2, 25, 17, 18 }, { 12, 2, -12, 2 }, { club = -40 }),
  },
}

--- Where the knee or elbow is, for two bones of one length. It bends to the left of the limb for a positive `bend`.
local function joint(from, to, bone, bend)
  local dx, dy = to[1] - from[1], to[2] - from[2]
  local length = math.sqrt(dx * dx + dy * dy)
  local out = bend * math.sqrt(math.max(0, bone ^ 2 - length ^ 2 / 4)) / length
  return { from[1] + dx / 2 - dy * out, from[2] + dy / 2 + dx * out }
end

local function turned(x, y, degrees)
  local cos, sin = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return x * cos - y * sin, x * sin + y * cos
end

local FRAME_WIDTH, FRAME_HEIGHT, FLOOR = 112, 80, 76

local function doll(look, p)
  local canvas = Canvas.new(FRAME_WIDTH, FRAME_HEIGHT)
  local scale, bulk, pivot = look.scale or 1, look.bulk or 1, p.pivot or p.hip
  local function pixel(point)
    local x, y = turned(point[1] - pivot[1], point[2] - pivot[2], p.spin or 0)
    return FRAME_WIDTH / 2 + (pivot[1] + x) * scale, FLOOR - (pivot[2] + y) * scale
  end

  -- A tapering capsule, lit from above and in front, with a dark rim that parts it from what is behind.
  local function limb(from, to, radius, end_radius, paint, rim)
    local x0, y0 = pixel(from)
    local x1, y1 = pixel(to)
    local dx, dy, reach = x1 - x0, y1 - y0, math.max(radius, end_radius) * scale + 2
    for y = math.floor(math.min(y0, y1) - reach), math.max(y0, y1) + reach do
      for x = math.floor(math.min(x0, x1) - reach), math.max(x0, x1) + reach do
        local ox, oy = x + 0.5 - x0, y + 0.5 - y0
        local along = math.max(0, math.min(1, (ox * dx + oy * dy) / (dx * dx + dy * dy + 1e-9)))
        local r = (radius + (end_radius - radius) * along) * scale
        ox, oy = ox - along * dx, oy - along * dy
        local distance, light = math.sqrt(ox * ox + oy * oy), (0.6 * ox - 0.8 * oy) / r
        if distance <= r then
          canvas:set(x, y, light > 0.45 and mix(paint, WHITE, 0.22) or light < -0.3 and mix(paint, "#2c1650", 0.38)
            or paint)
        elseif rim and distance <= r + 0.9 and along > 0.25 then
          canvas:set(x, y, mix(paint, INK, 0.8))
        end
      end
    end
  end

  local function spine(forward, up)
    local x, y = turned(forward, up, -p.lean)
    return { p.hip[1] + x, p.hip[2] + y }
  end
  local function tone(paint, side) return side == 1 and mix(paint, "#2c1650", 0.25) or paint end

  local function leg(side)
    local foot = { p.feet[2 * side - 1], p.feet[2 * side] + 1 }
    local hip = spine(side == 1 and 1.5 or -1, 0)
    local knee = joint(hip, foot, 11, 1)
    limb(hip, knee, 3.9 * bulk ^ 0.7, 3.2 * bulk ^ 0.7, tone(look.legs, side), side == 2)
    limb(knee, foot, 3.1 * bulk ^ 0.7, 2.2, tone(look.legs, side))
    local x, y = turned(4, -0.6, foot[2] > 18 and 65 or 0)
    limb({ foot[1] - 0.5, foot[2] - 0.6 }, { foot[1] + x, foot[2] + y }, 2.5, 1.9, tone(look.shoes, side))
  end

  local function arm(side)
    local hand = { p.hands[2 * side - 1], p.hands[2 * side] }
    local shoulder = spine(side == 1 and 3 or -2.5 + (p.twist or 0), 12.5)
    local elbow = joint(shoulder, hand, 8.5, -1)
    if side == 2 and look.club then
      local x, y = turned(19, 0, p.club or 48)
      local tip = { hand[1] + x, hand[2] + y }
      limb({ hand[1] - x / 5, hand[2] - y / 5 }, tip, 1.1, look.lamp and 1.1 or 2.4, look.club, true)
      if look.lamp then limb(tip, tip, 3.2, 3.2, look.lamp) end
    end
    limb(shoulder, elbow, 3 * bulk, 2.4 * bulk, tone(look.sleeves or look.skin, side), true)
    limb(elbow, hand, 2.3 * bulk, 1.9 * bulk, tone(look.cuffs or look.skin, side), true)
    limb(hand, hand, 2.8 * bulk ^ 0.7, 2.8 * bulk ^ 0.7, tone(look.gloves, side))
  end

  local neck = spine(1, 16)
  local function skull(forward, up)
    local x, y = turned(forward, up + 5, p.hurt and -p.lean or p.pivot and -110 or -p.lean / 4)
    return { neck[1] + x, neck[2] + y }
  end
  local function tuft(x0, y0, x1, y1, radius, end_radius, paint)
    limb(skull(x0, y0), skull(x1, y1), radius, end_radius, paint)
  end
  local function mark(x0, y0, x1, y1, paint)
    local ax, ay = pixel(skull(x0, y0))
    local bx, by = pixel(skull(x1, y1))
    canvas:line(ax - 0.5, ay - 0.5, bx - 0.5, by - 0.5, paint)
  end

  arm(1)
  leg(1)
  leg(2)
  if look.coat then limb(spine(-1, 2), spine(-4, -8), 5.5 * bulk, 4.5 * bulk, look.top, true) end
  limb(spine(0, 3.5), spine(0, 10.5), 4.3 * bulk ^ 1.4, 5.9 * bulk, look.top)
  limb(spine(2.6 * bulk, 3.5), spine(3.4 * bulk, 12), 1.3, 1.9, look.shirt)
  limb(spine(-3.4 * bulk ^ 1.3, 1), spine(3.6 * bulk ^ 1.3, 1), 1.1, 1.1, look.belt)
  limb(spine(0.5, 15), skull(0, -2), 2.2, 2.2, look.skin)
  tuft(0, 0.6, 1.4, -1.6, 4.8, 3.7, look.skin)
  look.hair(tuft, p.hip[2] % 2)
  if p.hurt then
    mark(2, 0, 4, 0, INK)
  else
    mark(2, 0.2, 2, -0.6, WHITE)
    mark(3, 0.2, 3, -0.6, INK)
    mark(1.5, 1.6, 4.2, 1, INK)
  end
  mark(2.5, -3.2, 4, -3.2, mix(look.skin, INK, 0.6))
  if p.shout or p.hurt then mark(2.5, -4, 3.8, -4, INK) end
  arm(2)
  canvas:outline(INK)

  if p.flash then canvas:shade(function(_, _, rgba) return rgba[4] > 0 and WHITE or nil end) end
  if p.streak then
    local x, y = pixel(p.streak)
    for _, line in ipairs { { -6, 14 }, { 5, 18 }, { 8, 9 } } do
      canvas:rect(x - 2 - line[2], y + line[1], line[2], 1, "#ffffffa0")
    end
  end
  if p.arc then
    local x0, y0 = pixel { 8, 29 }
    canvas:shade(function(x, y, rgba)
      local angle, r = math.atan(y0 - y, x - x0), math.sqrt((x - x0) ^ 2 + (y - y0) ^ 2) / scale
      return rgba[4] == 0 and angle > 0 and r < 34 and r > 25 + 6 * angle and "#ffffffa0" or nil
    end)
  end
  return canvas
end

local looks = {
  hero = {
    skin = "#f2b48a", top = "#1fc4b0", sleeves = "#1fc4b0", shirt = WHITE, belt = GOLD, legs = "#3f5fd0",
    shoes = WHITE, gloves = "#f03a52", strike = "punch",
    hair = function(tuft, sway)
      tuft(-5, 4, -9, 2 + sway, 2, 2.8, "#ff8a3c")
      tuft(-9, 2 + sway, -11 - sway, -6, 2.8, 0.8, "#ff8a3c")
      tuft(-2.6, 2.6, -3.4, -1, 3.2, 2, "#ff8a3c")
      tuft(-1, 4.4, 4.6, 3.8, 2.6, 1.4, "#ff8a3c")
    end,
  },
  punk = {
    skin = "#e0a888", top = "#7a44c0", shirt = "#2a2040", belt = "#c9c2e8", legs = "#566078", shoes = "#8a3048",
    gloves = "#e0a888", strike = "punch",
    hair = function(tuft)
      for x = -4, 3, 2.3 do tuft(x, 4.6 - x * x / 9, x * 1.7 - 1, 10.5 - x * x / 5, 1.7, 0.7, PINK) end
    end,
  },
  kicker = {
    skin = "#b87a58", top = "#f4c030", sleeves = "#f4c030", cuffs = "#f4c030", shirt = INK, belt = INK,
    legs = "#f4c030", shoes = "#e8e4f4", gloves = "#b87a58", bulk = 0.85, strike = "leap",
    hair = function(tuft, sway)
      tuft(-2.5, 3.2, 1.5, 5, 3.6, 2.8, "#30244a")
      tuft(-4.5, 2.4, 4.2, 3, 1, 1, "#f03a52")
      tuft(-5, 2.4, -11, sway, 1, 0.7, "#f03a52")
    end,
  },
  bruiser = {
    skin = "#e89a78", top = "#d8d4e4", shirt = "#d8d4e4", belt = "#40281c", legs = "#4f8050", shoes = "#6a4030",
    gloves = "#50405c", club = "#c08a50", bulk = 1.35, scale = 1.08, strike = "swing",
    hair = function(tuft) tuft(-0.5, -3.5, 3, -5, 2.4, 2.6, "#8a4424") end,
  },
  boss = {
    skin = "#d8b0a0", top = "#c02848", sleeves = "#c02848", cuffs = "#c02848", shirt = GOLD, belt = INK,
    legs = "#343058", shoes = "#4a4468", gloves = WHITE, club = "#c9c2e8", lamp = GOLD, coat = true, bulk = 1.25,
    scale = 1.24, strike = "swing",
    hair = function(tuft)
      tuft(-3.5, 1, -3, -2.5, 1.8, 1.4, "#e8e4f4")
      tuft(2, -2.4, 5.4, -2.6, 1, 1.1, "#e8e4f4")
      tuft(-3, 5.6, 3.4, 6.2, 2.6, 2.6, "#c02848")
      tuft(-4.4, 3.4, 4, 3.6, 0.9, 0.9, GOLD)
      tuft(3, 2.9, 8, 2.4, 0.8, 0.6, "#343058")
    end,
  },
}

for name, look in pairs(looks) do
  local frames = {}
  for i = 1, 32 do frames[i] = doll(look, poses[i] or strikes[look.strike][i - 27]) end
  Canvas.sheet(frames, 8):save(ART .. name .. ".png")
end
Canvas.new(24, 24, MINT):rect(1, 1, 22, 22, "#2c1650")
  :draw(Canvas.new(22, 22):draw(doll(looks.hero, poses[1]), -45, -23), 1, 1):save(ART .. "portrait.png")

-- Lettering: five rows of a glyph, each an octal digit whose bits are its three pixels.

local GLYPHS = {
  A = "25755", B = "65656", C = "34443", D = "65556", E = "74647", G = "74557", H = "55755", I = "72227",
  L = "44447", N = "65555", O = "25552", R = "65655", S = "74717", T = "72222",
  [">"] = "46764", [" "] = "00000",
}

local function lettering(text, paint, scale)
  local canvas = Canvas.new(4 * #text - 1, 5)
  for at, letter in text:gmatch("()(.)") do
    for row, digit in GLYPHS[letter]:gmatch("()(.)") do
      for x = 0, 2 do
        if tonumber(digit) & 4 >> x ~= 0 then canvas:set(4 * (at - 1) + x, row - 1, paint) end
      end
    end
  end
  return canvas:copy(scale)
end

--- Bold, slanted and outlined.
local function headline(text, scale, top, bottom)
  local plain = lettering(text, WHITE, scale)
  local canvas = Canvas.new(plain.width + plain.height // 4 + 7, plain.height + 6)
  return canvas:shade(function(x, y)
    local slanted = x - 3 - (plain.height + 2 - y) // 4
    local filled = plain:get(slanted, y - 3)[4] + plain:get(slanted - 1, y - 3)[4] > 0
    return filled and mix(top, bottom, (y - 3) // 2 * 2 / plain.height) or nil
  end):outline(INK)
end

headline("LAST TRAIN", 5, GOLD, PINK):outline(INK):outline(MINT):save(ART .. "logo.png")
headline("GO>", 4, WHITE, MINT):save(ART .. "go.png")
Canvas.new(7, 14):rect(2, 1, 3, 8, GOLD):rect(2, 11, 3, 2, GOLD):outline("#c02848"):save(ART .. "warning.png")
Canvas.new(34, 8):ellipse(17, 4, 17, 4, "#0c081c60"):ellipse(17, 4, 13, 3, "#0c081c60"):save(ART .. "shadow.png")

local bursts = {}
for i, size in ipairs { { 0, 13 }, { 6, 15 }, { 12, 16 } } do
  bursts[i] = Canvas.new(32, 32):shade(function(x, y)
    local r, spike = math.sqrt((x - 15.5) ^ 2 + (y - 15.5) ^ 2), math.atan(y - 15.5, x - 15.5) / math.pi * 3.5 % 1
    local edge = size[2] * (0.35 + 1.3 * math.abs(spike - 0.5))
    return r >= size[1] and r < edge and (r < edge - 3 and WHITE or r < edge - 1 and GOLD or PINK) or nil
  end)
end
Canvas.sheet(bursts):save(ART .. "impact.png")

-- The street. Every layer is 180 pixels high, and those that repeat meet themselves at the sides.

local function glow(canvas, centre_x, centre_y, radius_x, radius_y, paint, strength)
  for y = centre_y - radius_y, centre_y + radius_y do
    for x = centre_x - radius_x, centre_x + radius_x do
      local near = 1 - math.sqrt(((x - centre_x) / radius_x) ^ 2 + ((y - centre_y) / radius_y) ^ 2)
      if near > 0 then canvas:set(x % canvas.width, y, faint(paint, strength * math.ceil(near * 5) / 5)) end
    end
  end
end

local sky = Canvas.new(340, 180):shade(function(x, y)
  if y > 130 then return "#1a1634" end -- a shake shows this below the street
  return mix("#171038", "#b8447c", math.min(1, (y + (x + y) % 2 * 2) // 6 / 14))
end)
for _ = 1, 60 do sky:set(between(0, 339), between(0, 36), faint(WHITE, 0.2 + random() / 2)) end
glow(sky, 250, 26, 30, 30, "#ffc8d8", 0.22)
sky:ellipse(250, 26, 12, 12, "#ffe8d8"):ellipse(246, 23, 3, 3, "#f0ccc8"):ellipse(254, 31, 2, 2, "#f0ccc8")
sky:save(ART .. "sky.png")

local skyline = Canvas.new(320, 180)
for depth, wall in ipairs { "#4c2868", "#33205a" } do
  local left = 0
  while left < 320 do
    local width, top = math.min(between(14, 28), 320 - left), between(4, 34) + 14 * depth
    skyline:rect(left, top, width, 110 - top, wall):rect(left + width // 3, top - between(0, 7), 1, 8, wall)
    for y = top + 3, 104, 4 do
      for x = left + 2, left + width - 4, 3 do
        if random() < 0.22 then skyline:rect(x, y, 2, 1, faint(random() < 0.7 and GOLD or MINT, 0.25 * depth)) end
      end
    end
    left = left + width + between(0, 5 * depth)
  end
end
skyline:save(ART .. "skyline.png")

local viaduct = Canvas.new(80, 180):rect(0, 48, 80, 2, "#3c2c68"):rect(0, 57, 80, 2, "#1e1640")
for x = 0, 70, 10 do viaduct:line(x, 50, x + 5, 57, "#1e1640"):line(x + 5, 57, x + 10, 50, "#1e1640") end
viaduct:rect(36, 59, 7, 60, "#1e1640"):rect(33, 59, 13, 3, "#1e1640"):save(ART .. "viaduct.png")

local train = Canvas.new(280, 20)
for left = 0, 210, 70 do
  train:rect(left + 2, 4, 66, 1, "#7870a8"):rect(left + 1, 5, 68, 13, "#564c88"):rect(left + 1, 14, 68, 1, PINK)
  for x = left + 5, left + 60, 9 do train:rect(x, 7, 6, 5, "#ffe6a0"):rect(x, 18, 4, 2, INK) end
end
train:save(ART .. "train.png")

local WALL_FOOT, KERB = 108, 126
local street = Canvas.new(800, 180):shade(function(x, y)
  if y < WALL_FOOT then return nil end
  local grain = random() < 0.08 and 0.05 or 0
  if y >= KERB + 3 then return mix(mix("#2e2850", "#1a1634", (y - KERB) // 6 / 9), WHITE, grain) end
  if y >= KERB then return y == KERB and "#7870a8" or "#241e42" end
  local seam = (x + y) % 20 == 0 or y == 116
  return mix(seam and "#383060" or "#484070", y < WALL_FOOT + 2 and INK or WHITE, y < WALL_FOOT + 2 and 0.4 or grain)
end)
for x = 0, 799, 50 do street:rect(x, 152, 24, 2, "#b8a88860") end
for x = 130, 799, 260 do street:ellipse(x, 140, 11, 3, "#1a1634"):ellipse(x, 139.5, 9, 2, "#3c3460") end

local function building(left, width, top, wall, name, neon, shuttered)
  for y = top, WALL_FOOT - 1 do
    for x = 0, width - 1 do
      local brick = (x + y // 4 % 2 * 4) // 8
      local mortar = y % 4 == 0 or (x + y // 4 % 2 * 4) % 8 == 0
      local darkness = mortar and 0.3 or (brick * 7 + y // 4 * 3) % 5 / 40
      street:set(left + x, y, mix(wall, INK, darkness + (x < 2 and 0.3 or 0)))
    end
  end
  street:rect(left - 1, top - 3, width + 2, 3, mix(wall, WHITE, 0.15)):rect(left, top, width, 1, INK)
  for y = 22, top + 4, -24 do
    for x = left + 10, left + width - 20, 22 do
      street:rect(x - 1, y - 1, 14, 17, INK):rect(x, y, 12, 15, random() < 0.45 and "#d89858" or "#2a2858")
      street:rect(x, y + 7, 12, 1, INK):rect(x, y, 12, between(1, 6), "#0005")
      street:rect(x - 2, y + 16, 16, 1, mix(wall, WHITE, 0.25))
    end
  end

  local front, middle = width - 38, left + width // 2
  street:rect(left + 6, 67, front + 2, 35, INK):rect(left + width - 27, 67, 21, 41, INK)
  street:rect(left + width - 25, 69, 17, 39, mix(wall, INK, 0.5)):rect(left + width - 11, 90, 1, 3, GOLD)
  street:rect(left + width - 22, 72, 11, 13, mix(neon, INK, shuttered and 0.85 or 0.5))
  for y = 68, 100 do
    street:rect(left + 7, y, front, 1, shuttered and (y % 3 == 0 and "#302c54" or "#48446c")
      or mix(neon, "#241a48", 0.55 + (y - 68) // 4 / 22))
  end
  if not shuttered then
    for shelf = 84, 96, 12 do
      street:rect(left + 7, shelf, front, 1, INK)
      for x = left + 9, left + front + 2, 5 do
        local height = between(0, 7)
        street:rect(x, shelf - height, 3, height, mix(random() < 0.5 and neon or GOLD, INK, 0.7))
      end
    end
    for x = 0, front + 3 do street:rect(left + 5 + x, 65, 1, x % 6 % 5 == 0 and 6 or 7,
      mix(x // 6 % 2 == 0 and neon or WHITE, "#2c1650", 0.45)) end
  end
  local sign = lettering(name, mix(neon, WHITE, 0.35), 2)
  local sign_left = middle - sign.width // 2
  street:rect(sign_left - 5, 46, sign.width + 10, 16, neon):rect(sign_left - 4, 47, sign.width + 8, 14, INK)
  glow(street, middle, 54, math.min(width // 2, sign.width // 2 + 18), 13, neon, 0.25)
  street:draw(sign, sign_left, 49)
  glow(street, middle, 117, width // 2, 9, neon, 0.2)
  for y = KERB + 4, 172, 2 do
    local spread = between(6, sign.width // 2)
    street:rect(middle - spread + between(-5, 5), y, 2 * spread, 1, faint(neon, (175 - y) / 260))
  end
end

local function alley(left, width)
  for y = 76, WALL_FOOT - 1 do
    for x = left, left + width - 1 do
      street:set(x, y, (y == 76 or (x + y) % 6 == 0 or (x - y) % 6 == 0) and "#3c3468" or "#140e28b0")
    end
  end
  street:rect(left + 6, 93, 28, 16, "#245058"):rect(left + 5, 90, 30, 4, "#347078"):rect(left + 8, 109, 24, 2, INK)
  for x = left + 10, left + 30, 6 do street:rect(x, 96, 1, 11, "#183440") end
end

alley(92, 50)
alley(238, 42)
alley(474, 56)
alley(742, 58)
building(0, 92, 10, "#5c3058", "HOTEL", GOLD)
building(142, 96, 42, "#3c3870", "NOODLES", PINK)
building(280, 100, 12, "#643850", "ARCADE", MINT)
building(380, 94, 42, "#34446c", "LOANS", "#b088ff", true)
building(530, 72, 42, "#5c3058", "BAR", "#ff8a3c")
building(602, 140, 14, "#484070", "STATION >", MINT, true)
for _, x in ipairs { 136, 274, 524, 780 } do
  street:rect(x, 44, 2, 68, INK):rect(x - 1, 104, 4, 9, INK):rect(x - 12, 42, 14, 2, INK)
  glow(street, x - 10, 46, 12, 10, GOLD, 0.35)
  for y = 46, 112 do street:rect(x - 14 - (y - 46) // 3, y, 8 + (y - 46) // 3 * 2, 1, faint(GOLD, (130 - y) / 700)) end
  glow(street, x - 10, 117, 34, 8, GOLD, 0.2)
  street:rect(x - 14, 44, 8, 2, WHITE)
end
street:save(ART .. "street.png")

local rain = Canvas.new(120, 120)
for _ = 1, 12 do
  local x, y = between(2, 119), between(0, 111)
  rain:line(x, y, x - 2, y + 8, "#b8c8ff30")
end
rain:save(ART .. "rain.png")

-- Sound. All that has a pitch is in A minor.

local tone, play = Synth.tone, Synth.sequence

local function impact(pitch, seconds, crack)
  return Synth.mix(
    tone { pitch = pitch, to = 40, seconds = seconds, decay = seconds / 3 },
    tone { wave = "noise", pitch = crack, to = 400, seconds = seconds, decay = seconds / 7, volume = 0.9 }
  )
end

local function whoosh(from, to, seconds)
  return tone { wave = "noise", pitch = from, to = to, seconds = seconds, attack = seconds / 3, release = seconds / 2,
    cutoff = 2200 }
end

local CHIME = { wave = "pulse", decay = 0.2, cutoff = 3500 }
Synth.save(SOUNDS .. "punch.wav", impact(220, 0.13, 5000), 0.5)
Synth.save(SOUNDS .. "smash.wav", impact(170, 0.36, 7000), 0.6)
Synth.save(SOUNDS .. "thud.wav", impact(100, 0.22, 900), 0.4)
Synth.save(SOUNDS .. "swing.wav", whoosh(1200, 6000, 0.11), 0.2)
Synth.save(SOUNDS .. "roll.wav", whoosh(3500, 400, 0.28), 0.25)
Synth.save(SOUNDS .. "warning.wav", play("E5 A5", 0.06, CHIME), 0.2)
Synth.save(SOUNDS .. "bell.wav", play("E5+E6 C5+C6", 0.22, { seconds = 0.7, decay = 0.15 }), 0.35)
Synth.save(SOUNDS .. "won.wav", play("C5 E5 G5 C6 . G5 C6+E5 - - - - -", 0.1, CHIME), 0.45)
Synth.save(SOUNDS .. "lost.wav", play("E4 - D4 - C4 - B3 - A3+E3 - - - - -", 0.1, CHIME), 0.45)

local STEP = 0.125
local bass = {}
for _, root in ipairs { "A", "F", "D", "E" } do
  bass[#bass + 1] = ("L . L H . L . L H . L . L H L H"):gsub("L", root .. "2"):gsub("H", root .. "3")
end
Synth.save(SOUNDS .. "theme.wav", Synth.loop(Synth.mix(
  play(table.concat(bass, " "), STEP, { wave = "saw", cutoff = 700, decay = 0.15, volume = 0.7 }),
  play(("x . . . "):rep(16), STEP, { pitch = 130, to = 40, seconds = 0.14, decay = 0.06 }),
  play((". . . . x . . . "):rep(8), STEP, { wave = "noise", pitch = 3500, seconds = 0.16, decay = 0.04, volume = 0.4 }),
  play((". . x . "):rep(16), STEP, { wave = "noise", pitch = 10000, seconds = 0.05, decay = 0.015, volume = 0.2 }),
  play("A3+C4+E4 - F3+A3+C4 - D3+F3+A3 - E3+G3+B3 -", 8 * STEP,
    { wave = "triangle", attack = 0.3, release = 0.3, volume = 0.12 }),
  Synth.echo(play([[
    E5 - - A4 - - C5 - D5 - E5 - G5 - E5 - | C5 - - A4 - - - - . . . . A4 - C5 - |
    D5 - - F5 - - E5 - D5 - C5 - A4 - C5 - | B4 - - G4 - - E4 - - - . . . . . .
  ]], STEP, { wave = "pulse", cutoff = 2500, decay = 0.4, vibrato = 0.004, volume = 0.28 }), 3 * STEP, 0.3)
), 64 * STEP), 0.55)
