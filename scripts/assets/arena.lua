-- Makes the art and sound of samples/arena. From the project's root: lua5.4 scripts/assets/arena.lua
local Canvas = dofile("scripts/assets/canvas.lua")
local Synth = dofile("scripts/assets/synth.lua")

local art, sounds = "samples/arena/art/", "samples/arena/sounds/"
local random = Canvas.random(7)
local ink = "#120c22"

---@param changes? table<string, Paint>
---@return table<string, Paint>
local function palette(changes)
  return setmetatable(changes or {}, { __index = {
    k = ink, w = "#fffaf0", W = "#e4dcc8", V = "#a39a9c", s = "#ffcfa3", y = "#ffe066", o = "#ff9b3d", n = "#7a4a38",
    r = "#f0435a", R = "#a82450", p = "#b478ff", P = "#7442c8", q = "#47288c", c = "#a8fff4", C = "#2fd8e0",
    D = "#1b8cb4", g = "#8f96c4", G = "#626a9c", h = "#40456f",
  } })
end

-- Creatures. A row of a sheet is four steps of a walk.

---@param frames Canvas[] to add the row to
---@param size integer
---@param pose fun(canvas: Canvas, step: integer)
local function add_row(frames, size, pose)
  for step = 1, 4 do
    local frame = Canvas.new(size, size)
    pose(frame, step)
    frame:outline(ink)
    frames[#frames + 1] = frame
  end
end

--- A body that bobs over two striding legs.
---@param body Canvas
---@param legs Paint
---@return fun(canvas: Canvas, step: integer)
local function walker(body, legs)
  return function(canvas, step)
    local stride, bob = ({ 0, 1, 0, -1 })[step], step % 2
    canvas:rect(9 - stride, 19, 2, stride > 0 and 3 or 4, legs):rect(13 + stride, 19, 2, stride < 0 and 3 or 4, legs)
    canvas:draw(body, (24 - body.width) // 2, 20 - body.height + bob)
  end
end

--- A ball that is lit from the top left.
---@param canvas Canvas
---@param x number
---@param y number
---@param width number
---@param height number
---@param tones Paint[] dark, middle and light
local function ball(canvas, x, y, width, height, tones)
  canvas:ellipse(x, y, width, height, tones[1])
  canvas:ellipse(x - width * 0.1, y - height * 0.16, width * 0.86, height * 0.8, tones[2])
  canvas:ellipse(x - width * 0.35, y - height * 0.52, width * 0.32, height * 0.22, tones[3])
end

local wizard = [[
  ...aaA............
  ..A.aaaA..........
  .....aaaA.........
  .....laaaA....nnn.
  ....laaaaA....n.n.
  ....yyyyyoo...nooo
  .llaaaaaaaAAA.nywy
  ..AAAAAAAAAA..nywy
  ....Wsskssk...nooo
  ....Wsskssk...n...
  ....Wwwssww...n...
  ...aaWwwwwwA..n...
  ..laaaWwwwaaaas...
  ..laaaaWwaAAA.n...
  ..saaaaawaA...n...
  ...nnnnynnn...n...
  ..laaaaaaaAA..n...
  ..yyyyyyyyoo..n...
]]
local heroes = {}
add_row(heroes, 24, walker(Canvas.ascii(wizard, palette { l = "#9ad8ff", a = "#3f9bff", A = "#2a5cd0" }), "#7a4a38"))
add_row(heroes, 24, walker(Canvas.ascii(wizard, palette { l = "#ffd9a0", a = "#ff9436", A = "#cf5424" }), "#7a4a38"))
Canvas.sheet(heroes, 4):save(art .. "heroes.png")

local monsters = {}
add_row(monsters, 24, function(canvas, step) -- slime
  local width, height, hop = ({ 7, 6, 5, 6 })[step], ({ 4, 5, 6, 5 })[step], ({ 0, 0, 2, 1 })[step]
  local y = 23 - height - hop
  ball(canvas, 12, y, width, height, { "#2a9450", "#6fdc55", "#dcffa0" })
  canvas:rect(11, y - 1, 1, 2, ink):rect(15, y - 1, 1, 2, ink):rect(12, y + 2, 3, 1, "#17603f")
end)
add_row(monsters, 24, function(canvas, step) -- bat
  local tip, y = ({ -7, -2, 4, -1 })[step], ({ 13, 12, 11, 12 })[step]
  local wing = Canvas.new(24, 24)
  local corners = { { 11, y - 1 }, { 6, y - 3 + tip / 2 }, { 1, y + tip }, { 5, y + 3 + tip / 3 }, { 11, y + 3 } }
  wing:polygon(corners, "#8a48dc")
  wing:line(10, y - 1, 6, y - 3 + tip / 2, "#d3a6ff"):line(6, y - 3 + tip / 2, 1, y + tip, "#d3a6ff")
  canvas:draw(wing, 0, 0):draw(wing, 0, 0, true)
  canvas:draw(Canvas.ascii("p....p\npp..pp\npppppp\npyppyp\npppppP\nPwPPwP\n.PPPP.\n..PP..", palette()), 9, y - 4)
end)
add_row(monsters, 24, walker(Canvas.ascii([[
  ....wwwwww....c.
  ...wwwwwwwW...cg
  ...wwwwwwwW...cg
  ...Wwkkwkkw...cg
  ...Wwkrwkrw...cg
  ...VWwwkwwW...cg
  .....WwWwW....cg
  .....V.V.V...oooo
  ...WWwwwwwW...n.
  ..W.VkWkkV.WWWw.
  ..W.WwwwwW....n.
  ..w..VWVV.......
  .....RrrrR......
  .....RrRrR......
]], palette()), "#e4dcc8"))
add_row(monsters, 24, walker(Canvas.ascii([[
  .....rr.........
  ....rrrrR.......
  ...rrrrrrR......
  ...rrrkkkkR..pp.
  ..rrrkkkkkR.pwwp
  ..rrrkykkyR.pwwp
  ..Rrrkkkkk...pp.
  ...Rrrkkkr...n..
  ..rrRRrrRRr..n..
  .rrrrryyrrrrRV..
  .rrRrryyrRRR.n..
  .rrRrrorrR...n..
  ..VRrrorrR...n..
  ..RrrrorrRR..n..
  .RrrrrorrrR..n..
  .RRrRRoRrRRR.n..
]], palette()), "#47288c"))
add_row(monsters, 24, walker(Canvas.ascii([[
  ....w............w....
  ....wW..........Ww....
  ....wW..llllll..Ww....
  .....WWlaaaaaaAWW.....
  ......laaaaaaaaA......
  ...ll.laakkaakkA.ll...
  .llaaAlaaywaaywAlaaaA.
  .laaaAaaaaaaaaaAaaaaA.
  laaaaAAawkkkkwAAAaaaaA
  laaaAaAawaaaawAaaAaaaA
  laaA.aaAAAAAAAaaA.aaaA
  hhhh.laaaoaaoaaaA.hhhh
  gggG.laaaayoaaaaA.gggG
  laaA.aaaaoaaoaaAA.laaA
  aaAA..nnnnyynnnn..aaAA
  .AA...nnnnnnnnnn...AA.
  .......aaA..aaA.......
]], palette { l = "#ffab8a", a = "#dc6248", A = "#93324a" }), "#93324a"))
Canvas.sheet(monsters, 4):save(art .. "monsters.png")

local boss = {}
add_row(boss, 72, function(canvas, step)
  local flap, y = ({ -8, -2, 6, 0 })[step], ({ 38, 37, 35, 36 })[step]
  local half, wrist = Canvas.new(72, 72), { 12, y - 20 + flap }
  local fingers = { { 1, y + flap }, { 8, y + 9 + flap / 2 }, { 18, y + 13 } }
  half:polygon({ { 26, y - 6 }, wrist, { 3, y - 12 + flap }, fingers[1], { 7, y - 1 + flap }, fingers[2],
    { 14, y + 4 }, fingers[3], { 26, y + 6 } }, "#a82450")
  for _, tip in ipairs(fingers) do half:line(wrist[1], wrist[2], tip[1], tip[2], "#f0435a") end
  for i = 0, 1 do half:line(26, y - 7 + i, wrist[1], wrist[2] + i, "#b478ff") end
  for arm = 0, 1 do
    for i = 0, 19 - 3 * arm do
      local x = 32 - 7 * arm - i * arm / 3 + 2 * math.sin(i / 3 + step * math.pi / 2 + arm)
      half:ellipse(x, y + 12 + i, 3.2 - i / 8, 1.5, i % 4 == 0 and "#7442c8" or "#47288c")
    end
  end
  for i = 0, 17 do
    half:ellipse(27 - 6 * math.sin(i / 6.5), y - 12 - i, 3.8 - i / 5.5, 1.3, i % 4 == 0 and "#a39a9c" or "#f4ecd8")
  end
  canvas:draw(half, 0, 0):draw(half, 0, 0, true)
  ball(canvas, 36, y, 17, 17, { "#47288c", "#7442c8", "#b478ff" })
  canvas:ellipse(36, y - 3, 12, 8.5, ink):ellipse(36, y - 3, 11, 7.5, "#fff0dc"):ellipse(37, y - 3, 6.5, 7, "#f0435a")
  canvas:ellipse(37, y - 2, 4.5, 5, "#ffc34d"):ellipse(37, y - 3, 1.6, 5.5, ink):rect(33, y - 7, 2, 2, "#fff")
  canvas:polygon({ { 23, y - 12 }, { 49, y - 12 }, { 36, y - 7 } }, "#47288c"):ellipse(36, y + 10, 9, 3.5, ink)
  for x = 29, 41, 4 do canvas:rect(x, y + 7, 2, 2, "#fff"):set(x, y + 9, "#fff"):rect(x + 2, y + 11, 1, 2, "#ddd") end
end)
Canvas.sheet(boss):save(art .. "boss.png")

-- Items: a gem's four glints, a heart, a blade, a bolt and a hex. Then an icon for each upgrade.

---@param drawing string
---@return Canvas
local function item(drawing)
  local shape = Canvas.ascii(drawing, palette())
  return Canvas.new(16, 16):draw(shape, (16 - shape.width) // 2, (16 - shape.height) // 2):outline(ink)
end

local gem = "..c..\n.ccC.\nccCCD\ncCCCD\nCCCDD\n.CDD.\n..D.."
local heart = item(".rr...rr.\nrwwr.rrrR\nrwrrrrrrR\nrrrrrrrrR\n.rrrrrrR.\n..rrrrR..\n...rrR...\n....R....")
local blade = Canvas.new(16, 16):shade(function(x, y)
  local far = math.sqrt((x - 7.5) ^ 2 + (y - 7.5) ^ 2)
  local sweep = (math.atan(y - 7.5, x - 7.5) * 3 / (2 * math.pi) + far / 9) % 1
  if far < 1.5 or far > 7.3 - 5 * sweep then return nil end
  return sweep < 0.25 and "#fff" or sweep < 0.55 and "#a8fff4" or "#2fa8e0"
end):outline(ink)
local bolt = Canvas.new(16, 16):polygon({ { 0, 8 }, { 12, 4.5 }, { 12, 11.5 } }, "#ff7a30")
bolt:ellipse(12, 8, 4, 3.5, "#ff9b3d"):ellipse(10.5, 8, 5, 2.3, "#ffe066"):ellipse(12, 8, 2.5, 1.6, "#fff")
local items = { item(gem), item(gem):rect(6, 6, 1, 2, "#fff"), item(gem):rect(7, 5, 1, 5, "#fff"), item(gem) }
local hex = Canvas.new(16, 16):ellipse(8, 8, 4, 4, "#ff3d8b"):ellipse(8, 8, 2.3, 2.3, "#fff"):outline(ink)
table.move({ heart, blade, bolt, hex }, 1, 4, 5, items)
Canvas.sheet(items):save(art .. "items.png")

Canvas.sheet {
  Canvas.new(16, 16):draw(bolt, 0, -4):draw(bolt, 0, 4),
  item("yy...yy\n.yy...yy\n..yy...yy\n...ww...ww\n....ww...ww\n...oo...oo\n..oo...oo\n.oo...oo\noo...oo"),
  item("....r\n...rr\n...rrr.r\nr.roorrrr\nrrrooorrr\nrrooyoorr\nrooyyyoor\nroyywyyor\n.roywyor\n..rooor"),
  blade,
  Canvas.new(16, 16):shade(function(x, y)
    return ({ "#fff", "#ffe066", false, "#ff9b3d", false, "#ffe066", "#ff9b3d" })[
      math.floor(math.sqrt((x - 7.5) ^ 2 + (y - 7.5) ^ 2)) + 1] or nil
  end):outline(ink),
  item("....wwwp\n...wwwp.\n..wwwp..\n.wwwp...\nwwwwwwwp\n...wwwp.\n..wwwp..\n..wwp...\n.wwp....\n.wp.....\nwp......"),
  item("ww.nnnn\n.wwyyyy\nwwwnnon\n.wwnnon\n...nnon\n...nnoonn\n...nnoooon\n...nnnnnnnn\n...WWW.WWWW"),
  heart,
}:save(art .. "icons.png")

local lightning = {}
for i = 1, 3 do
  local points = { { 16, 127 } }
  for y = 115, -12, -12 do points[#points + 1] = { 6 + random() * 20, y } end
  lightning[i] = Canvas.new(32, 128)
  for j = 2, #points do
    for dx = -1, j < 5 and 0 or -1 do
      lightning[i]:line(points[j - 1][1] + dx, points[j - 1][2], points[j][1] + dx, points[j][2], "#fff")
    end
  end
  local strike = lightning[i]:outline("#c9a0ff"):outline("#8a48dc70")
  lightning[i] = Canvas.new(32, 128):shade(function(x, y)
    local rgba = strike:get(x, y)
    return { rgba[1], rgba[2], rgba[3], rgba[4] * math.min(1, y / 56) }
  end)
end
Canvas.sheet(lightning):save(art .. "lightning.png")

-- The ground: flagstones that moss has overgrown. It repeats without a seam.

local span = 384

--- Smooth noise from 0 to 1 that repeats with the ground.
---@param cells integer
---@return fun(x: number, y: number): number
local function noise(cells)
  local heights = {}
  for i = 0, cells * cells - 1 do heights[i] = random() end
  return function(x, y)
    local u, v, sum = x * cells / span, y * cells / span, 0
    for i = math.floor(u), math.floor(u) + 1 do
      for j = math.floor(v), math.floor(v) + 1 do
        local weight = (1 + math.cos(math.pi * (u - i))) * (1 + math.cos(math.pi * (v - j))) / 4
        sum = sum + heights[j % cells * cells + i % cells] * weight
      end
    end
    return sum
  end
end

local broad, fine, grain = noise(6), noise(24), noise(96)

---@param x number
---@param y number
---@return number moss above 0 where it grows
local function moss(x, y) return 0.68 * broad(x, y) + 0.22 * fine(x, y) + 0.1 * grain(x, y) - 0.53 end

local stone_tones = {}
for i = 0, 16 * 24 do stone_tones[i] = Canvas.mix("#2a2c52", "#383a68", random()) end
local ground = Canvas.new(span, span):shade(function(x, y)
  local growth = moss(x, y)
  if growth > 0.015 then return growth + 0.1 * grain(x, y) > 0.17 and "#193c4a" or "#1e4852" end
  if growth > 0 then return "#27585e" end
  local shifted = (x + y // 16 % 2 * 12) % span
  local tone, u, v = stone_tones[y // 16 * 16 + shifted // 24], shifted % 24, y % 16
  local joint = u == 0 or v == 0 or (u == 1 or u == 23) and (v == 1 or v == 15)
  if joint then return growth > -0.08 and "#1e4852" or "#1d1d3c" end
  if v == 15 or moss(x, y - 2) > 0 then return Canvas.mix(tone, ink, 0.25) end
  return Canvas.mix(tone, "#8f96c4", v == 1 and 0.13 or grain(x, y) > 0.76 and 0.06 or 0)
end)
for _ = 1, 900 do
  local x, y = 4 + random() * (span - 12) // 1, 4 + random() * (span - 12) // 1
  if moss(x, y) > 0.02 then
    ground:line(x, y, x - 1, y - 2, "#2c6a68"):line(x + 2, y, x + 2, y - 3, "#357a70")
    if random() < 0.1 then ground:rect(x + 1, y - 4, 3, 1, "#8a68b8"):rect(x + 2, y - 5, 1, 3, "#8a68b8") end
  elseif random() < 0.12 then
    ground:line(x, y, x + 3, y + 2, "#1d1d3c"):line(x + 3, y + 2, x + 2 + random() * 5, y + 6, "#1d1d3c")
  end
end
ground:save(art .. "ground.png")

local seal = Canvas.new(160, 160):shade(function(x, y)
  local far = math.floor(math.sqrt((x - 79.5) ^ 2 + (y - 79.5) ^ 2))
  return (far == 78 or far == 77 or far == 64 or far == 31) and "#fff" or nil
end)
for i = 0, 35 do
  local x, y = math.cos(i * math.pi / 18), math.sin(i * math.pi / 18)
  for _ = 1, 3 do
    local ends = {}
    for j = 1, 4 do ends[j] = 79.5 + 71 * (j % 2 == 1 and x or y) + 2 * (random() * 3 // 1 - 1) end
    seal:line(ends[1], ends[2], ends[3], ends[4], "#fff")
  end
end
for i = 0, 7 do
  local from, to = i * math.pi / 4, (i + 3) * math.pi / 4
  seal:line(79.5 + 64 * math.cos(from), 79.5 + 64 * math.sin(from), 79.5 + 64 * math.cos(to), 79.5 + 64 * math.sin(to),
    "#ffffff80")
end
seal:save(art .. "seal.png")

-- Props, in four frames each: a brazier, crystals, a broken pillar and a grave.

local props = {}
for _, draw in ipairs {
  function(canvas, step)
    canvas:draw(Canvas.ascii("gggggggggGGG\nhGGGGGGGhhhh\n.hGGGGGhhhh.\n...hhhhhh...\n....gGGh....\n....gGGh....\n"
      .. "....gGGh....\n...ggGGhh...\n..ggGGGGhh..", palette()), 10, 22):outline(ink)
    for layer, color in ipairs { "#f0435a", "#ff9b3d", "#ffe066", "#fff" } do
      local height = 17 - 3.4 * layer + step % 2 * 2
      for i = 0, height do
        local sway = math.sin(i / 2.5 - step * math.pi / 2) * i / 8
        canvas:ellipse(16 + sway, 21.5 - i, (6.2 - layer) * (1 - (i / (height + 1)) ^ 1.6), 0.6, color)
      end
    end
  end,
  function(canvas, step)
    for _, shard in ipairs { { 10, 7, 19 }, { 22, 25, 17 }, { 16, 15, 9 } } do
      local foot, x, y = table.unpack(shard)
      canvas:polygon({ { foot - 3, 31 }, { x - 4, y + 5 }, { x, y }, { x + 4, y + 5 }, { foot + 3, 31 } }, "#8a3cb4")
      canvas:polygon({ { foot - 3, 31 }, { x - 4, y + 5 }, { x, y }, { foot, 31 } }, "#e072dc")
      canvas:rect(x - 2, y + 1 + 2 * step, 1, 2, "#ffe0ff")
    end
    canvas:outline(ink)
  end,
  function(canvas)
    for i, tone in ipairs { "g", "g", "G", "g", "G", "G", "h", "G", "h", "h" } do
      local top = 3 + i * 7 % 3 + i // 2
      canvas:rect(10 + i, top, 1, 27 - top, palette()[tone]):set(10 + i, top, "#b8bee0")
    end
    canvas:rect(9, 26, 14, 5, "#626a9c"):rect(9, 26, 14, 1, "#8f96c4"):rect(20, 27, 3, 4, "#40456f")
    canvas:line(11, 17, 20, 14, "#40456f"):ellipse(12, 29, 4, 2, "#357a70"):line(12, 28, 14, 19, "#357a70"):outline(ink)
  end,
  function(canvas)
    canvas:ellipse(17, 20, 6, 5, "#40456f"):rect(11, 20, 12, 10, "#40456f"):ellipse(15.5, 20, 5.5, 5, "#8f96c4")
    canvas:ellipse(16, 21, 5, 5, "#626a9c"):rect(10, 20, 11, 10, "#626a9c"):rect(10, 20, 1, 9, "#8f96c4")
    canvas:rect(15, 19, 2, 8, "#40456f"):rect(13, 21, 6, 2, "#40456f"):ellipse(16, 30, 8, 1.5, "#357a70"):outline(ink)
  end,
} do
  for step = 1, 4 do
    props[#props + 1] = Canvas.new(32, 32)
    draw(props[#props], step)
  end
end
Canvas.sheet(props, 4):save(art .. "props.png")

Canvas.new(160, 90):shade(function(x, y)
  local far = math.sqrt(((x - 79.5) / 80) ^ 2 + ((y - 44.5) / 50) ^ 2)
  return { 9, 5, 26, 205 * math.min(1, math.max(0, far - 0.45) / 0.85) ^ 1.5 }
end):save(art .. "vignette.png")

local letters = {
  L = "xxx... .xx... .xx... .xx... .xx... .xx... .xx..x xxxxxx",
  A = "..xxx.. .xx.xx. .xx.xx. .xx.xx. .xxxxx. .xx.xx. .xx.xx. xxx.xxx",
  S = ".xxxxx xx...x xxx... .xxx.. ..xxx. ...xxx x...xx xxxxx.",
  T = "xxxxxx x.xx.x ..xx.. ..xx.. ..xx.. ..xx.. ..xx.. .xxxx.",
  N = "xxx..xxx .xx...x. .xxx..x. .xxxx.x. .x.xxxx. .x..xxx. .x...xx. xxx...x.",
  E = "xxxxxx .xx..x .xx... .xxxx. .xx... .xx... .xx..x xxxxxx",
  R = "xxxxx.. .xx.xx. .xx.xx. .xx.xx. .xxxx.. .xx.xx. .xx.xx. xxx..xx",
  [" "] = "...",
}
local logo, left = Canvas.new(176, 26), 4
for letter in ("LAST LANTERN"):gmatch(".") do
  local glyph = Canvas.ascii(letters[letter]:gsub(" ", "\n"), { x = "#a82450" }):copy(2)
  logo:draw(glyph, left, 6):draw(glyph:shade(function(x, y, rgba)
    if rgba[4] == 0 then return nil end
    return glyph:get(x, y - 1)[4] == 0 and "#fffaf0" or Canvas.mix("#fff08a", "#ff7a30", y // 2 / 7)
  end), left, 4)
  left = left + glyph.width + 1 + (letter == " " and 1 or 0)
end
logo:outline(ink):outline(ink):save(art .. "logo.png")

-- Sound, all in A minor.

local tone, sequence, mix = Synth.tone, Synth.sequence, Synth.mix
local chime = { wave = "triangle", seconds = 0.3, decay = 0.07 }
local brass = { wave = "saw", cutoff = 1800, vibrato = 0.005, decay = 0.5, release = 0.06 }

for name, sound in pairs {
  bolt = tone { wave = "pulse", pitch = "A5", to = "A4", seconds = 0.1, decay = 0.03, cutoff = 3000 },
  hit = tone { wave = "noise", pitch = 2600, to = 700, seconds = 0.06, decay = 0.02 },
  pop = mix(tone { pitch = 420, to = 90, seconds = 0.14, decay = 0.05 },
    tone { wave = "noise", pitch = 1500, to = 400, seconds = 0.1, decay = 0.025, volume = 0.5 }),
  gem = sequence("E6 A6", 0.04, { seconds = 0.12, decay = 0.03 }),
  heal = sequence("C5 E5 G5 C6", 0.05, chime),
  dash = tone { wave = "noise", pitch = 900, to = 6000, seconds = 0.2, attack = 0.05, release = 0.13, cutoff = 2500 },
  hurt = mix(tone { wave = "saw", pitch = "A3", to = "A1", seconds = 0.25, decay = 0.1 },
    tone { wave = "noise", pitch = 1200, seconds = 0.12, decay = 0.04 }),
  boom = mix(tone { pitch = 130, to = 35, seconds = 0.55, decay = 0.15 },
    tone { wave = "noise", pitch = 1800, to = 150, seconds = 0.55, decay = 0.11, cutoff = 1500 }),
  zap = tone { wave = "noise", pitch = 8000, to = 400, seconds = 0.28, decay = 0.07 },
  level = Synth.echo(sequence("A4 C5 E5 A5 C6 E6", 0.055, chime), 0.11, 0.3),
  wave = sequence("A2+E3 - A2+E3+A3 - - -", 0.13, brass),
  win = sequence("G4 C5 E5 G5+E5 - E5 C4+E5+G5+C6 - - - - -", 0.12, brass),
  lose = sequence("E4 - D4 - B3 - A2+E3+A3 - - - -", 0.13, brass),
} do
  Synth.save(sounds .. name .. ".wav", sound)
end

local step, music = 0.105, {}
local bars = { "A C E", "A C E", "F A C", "G B D", "A C E", "C E G", "D F A", "E G B" }
for i, chord in ipairs(bars) do
  local notes, at = {}, (i - 1) * 16 * step
  notes.r, notes.t, notes.f = chord:match("(.) (.) (.)")
  for _, part in ipairs {
    { "r2 . r2 r2 . r2 r3 . r2 . r2 r2 . r2 f2 r3", { wave = "saw", cutoff = 600, decay = 0.12, volume = 0.8 } },
    { ("r4 t4 f4 t4 "):rep(4), { wave = "pulse", cutoff = 2200, decay = 0.05, volume = 0.2 } },
    { ("x . . . "):rep(4), { pitch = 140, to = 40, seconds = 0.14, decay = 0.06, volume = 0.9 } },
    { (". . . . x . . . "):rep(2), { wave = "noise", pitch = 2800, seconds = 0.14, decay = 0.035, volume = 0.35 } },
    { (". . x . "):rep(4), { wave = "noise", pitch = 9000, seconds = 0.05, decay = 0.012, volume = 0.16 } },
  } do
    Synth.add(music, sequence(part[1]:gsub("[rtf]", notes), step, part[2]), at)
  end
end
local melody = [[
  A4 - - E5 - - D5 C5 | B4 - C5 - A4 - - . | A4 - - F5 - - E5 C5 | D5 - B4 - G4 - - . |
  A4 - - E5 - - G5 A5 | G5 - E5 - C5 - - E5 | F5 - - E5 D5 - A4 - | B4 - - G4 B4 - E5 - ]]
local lead = { wave = "square", cutoff = 1700, vibrato = 0.006, attack = 0.01, decay = 0.45, volume = 0.26 }
Synth.add(music, Synth.echo(sequence(melody, 2 * step, lead), 3 * step, 0.3))
Synth.save(sounds .. "music.wav", Synth.loop(music, #bars * 16 * step))
