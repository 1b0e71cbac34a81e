local harness = require "support.harness"
local media = require "support.media"
local picture = require "support.picture"

local BLACK, WHITE, RED, GREEN, BLUE, YELLOW = "000000", "ffffff", "ff0000", "00ff00", "0000ff", "ffff00"

local FILES = {
  ["four.png"] = media.grid({ { RED, GREEN }, { BLUE, YELLOW } }, 4),
  ["pair.png"] = media.grid { { RED, BLUE } },
}

--- On black, in a window of 8 by 6 units with the origin at (160, 120).
local function shoot(source, files)
  files = files or {}
  for name, bytes in pairs(FILES) do files[name] = bytes end
  files["main.lua"] = 'Game { width = 320, height = 240 } On.Ready().Do(Camera.SetBackground("#000"))\n' .. source
  local shot, err = picture.of_game(files)
  assert.equal("", err)
  return shot
end

local function red_at(shot, x, y) return (shot:channels(x, y)) end

--- In pixels, of white on black.
local function area_of(shot)
  local sum = 0
  for color, count in pairs(shot:census()) do sum = sum + count * tonumber(color:sub(1, 2), 16) / 255 end
  return sum
end

describe("a shape", function()
  for _, case in ipairs {
    { "Circle { radius = 0.05 }", math.pi * 2 ^ 2 },
    { "Circle { radius = 0.33, offset = Vector2(0.01, 0.007) }", math.pi * 13.2 ^ 2 },
    { "Circle { radius = 2.5 }", math.pi * 100 ^ 2 },
    { "Circle { radius = 2, outline = 0.25 }", math.pi * (80 ^ 2 - 70 ^ 2) },
    { "Circle { radius = 2, outline = 0.01 }", math.pi * 160 * 0.4 },
    { "Circle { radius = 1, outline = 5 }", math.pi * 40 ^ 2 },
    { "Box { width = 3, height = 1, rotation = 33 }", 120 * 40 },
    { "Box { width = 3, height = 2, corner = 0.75 }", 120 * 80 - (4 - math.pi) * 30 ^ 2 },
    { "Box { width = 3, height = 2, outline = 0.1 }", 120 * 80 - 112 * 72 },
    { "Box { width = 5, height = 0.01 }", 200 * 0.4 },
    { "Line { to = Vector2(3, 0), width = 0.5 }", 120 * 20 + math.pi * 10 ^ 2 },
  } do
    it("covers its area: " .. case[1], function()
      assert.near(case[2], area_of(shoot("Draw." .. case[1])), case[2] * 0.015 + 0.5)
    end)
  end

  for _, radius in ipairs { 0.5, 2.5 } do
    for _, kind in ipairs { "Circle { radius = R,", "Box { size = 2 * R," } do
      it(("fades out over its softness: %s R = %g }"):format(kind, radius), function()
        local shot = shoot(("local R = %g Draw.%s softness = 0.4 * R }"):format(radius, kind))
        local function at(share) return red_at(shot, 160 + math.floor(share * radius * 40), 120) end
        assert.same({ 255, 0 }, { at(0.5), at(1.05) })
        assert.near(128, at(0.8), 24)
        assert.is_true(at(0.7) > at(0.8) and at(0.8) > at(0.9) and at(0.9) > 0)
      end)
    end
  end

  it("adds its light, up to white", function()
    local shot = shoot [[
      Draw.Box { size = 2, color = "#c04000" }
      Draw.Box { size = 2, color = "#ff40ff80", blend = "add", offset = Vector2(1, 0) }
      Draw.Circle { radius = 0.2, color = "#00f", offset = Vector2(0.5, 0) }]]
    assert.same({ "ff6080", "802080", BLUE }, { shot:at(180, 100), shot:at(220, 100), shot:at(180, 120) })
  end)

  it("follows the camera, unless it is on the screen", function()
    local shot = shoot [[
      Draw.Box { size = 0.5, color = "#f00", offset = Vector2(101, 50) }
      Draw.Box { size = 10, color = "#0f0", screen = "center" }
      On.Ready().Do(Camera.SetPosition(Vector2(100, 50)), Camera.SetZoom(2))]]
    assert.same({ { 220, 259 }, { 155, 164 } }, { { shot:span(120, RED) }, { shot:span(120, GREEN) } })
  end)
end)

describe("a sprite", function()
  for options, corners in pairs {
    [""] = { RED, GREEN, BLUE, YELLOW },
    ["flipX = true"] = { GREEN, RED, YELLOW, BLUE },
    ["flipY = true"] = { BLUE, YELLOW, RED, GREEN },
    ["rotation = 90"] = { GREEN, YELLOW, RED, BLUE },
    ["rotation = 100, flipX = true, smooth = true"] = { YELLOW, GREEN, BLUE, RED },
    ["color = '#80ff00'"] = { "800000", GREEN, BLACK, "80ff00" },
    ["opacity = 0.2"] = { "330000", "003300", "000033", "333300" },
    ["flash = 7"] = { WHITE, WHITE, WHITE, WHITE },
    ["flash = 0.2, color = '#0ff'"] = { "333333", "33ff33", "3333ff", "33ff33" },
    ["flash = 1, flashColor = '#f0f', opacity = 0.2"] = { "330033", "330033", "330033", "330033" },
    ["columns = 2, rows = 2, frame = 3"] = { BLUE, BLUE, BLUE, BLUE },
  } do
    it("has its corners right with { " .. options .. " }", function()
      local shot = shoot("Draw.Sprite { image = 'four.png', height = 2, " .. options .. " }")
      assert.same(corners, { shot:at(140, 100), shot:at(180, 100), shot:at(140, 140), shot:at(180, 140) })
    end)
  end

  it("keeps its proportions with only a width", function()
    local shot = shoot "Draw.Sprite { image = 'pair.png', width = 4 }"
    assert.same({ { 80, 159 }, { 160, 239 } }, { { shot:span(80, RED) }, { shot:span(159, BLUE) } })
    assert.same({ BLACK, BLACK }, { shot:at(100, 79), shot:at(100, 160) })
  end)

  it("flashes only where it is not transparent, and only while it is told to", function()
    local shot = shoot([[Draw.Box { size = 9, color = "#00f" }
      Draw.Sprite { image = "half.png", flash = Time.Tick() + 1 }
      Draw.Sprite { image = "half.png", flash = -Time.Tick(), offset = Vector2(0, 1) }]],
      { ["half.png"] = media.grid { { RED, "00000000" } } })
    assert.same({ WHITE, BLUE, RED }, { shot:at(140, 120), shot:at(180, 120), shot:at(140, 80) })
  end)

  it("keeps its frame's proportions and its pixels sharp", function()
    local shot = shoot "Draw.Sprite { image = 'pair.png', height = 1 }"
    assert.same({ { 120, 159 }, { 160, 199 } }, { { shot:span(100, RED) }, { shot:span(139, BLUE) } })
  end)

  it("blends its pixels if it is smooth, and takes no colour from transparent ones", function()
    local files = { ["a.png"] = media.grid { { RED, "00ff0000" } } }
    local red, green = shoot("Draw.Sprite { image = 'a.png', height = 2, smooth = true }", files):channels(160, 120)
    assert.near(126, red, 2)
    assert.equal(0, green)
  end)

  it("shows a smooth image pixel for pixel at its own size", function()
    local shot = shoot "Draw.Sprite { image = 'four.png', height = 0.2, smooth = true }"
    assert.same({ [RED] = 16, [GREEN] = 16, [BLUE] = 16, [YELLOW] = 16, [BLACK] = 320 * 240 - 64 }, shot:census())
  end)

  it("averages a smooth image that is shown much smaller", function()
    local files = { ["a.png"] = media.png(256, 8, function(x) return x % 4 == 0 and WHITE or BLACK end) }
    local shot = shoot("Draw.Sprite { image = 'a.png', width = 0.6, height = 1, smooth = true }", files)
    for x = 148, 171 do assert.near(64, red_at(shot, x, 120), 1) end
  end)

  it("may be too large to share a texture", function()
    local files = { ["a.png"] = media.png(3000, 2, function(x) return x < 1500 and RED or BLUE end) }
    local shot = shoot("Draw.Sprite { image = 'a.png', width = 2, height = 1 } Draw.Box { size = 0.5 }", files)
    assert.same({ RED, WHITE, BLUE }, { shot:at(120, 120), shot:at(160, 120), shot:at(199, 120) })
  end)
end)

describe("tiles", function()
  local sprite = "Sprite { image = 'four.png', columns = 2, rows = 2, frame = 2, "
  for _, tile in ipairs { "Box { color = '#0f0', ", sprite, sprite .. "smooth = true, rotation = 90, " } do
    -- The first puts edges on the centres of pixels. So does the last, where floats scatter them to either side.
    for _, view in ipairs { { 0.0125, 1 }, { 3.21, 1.37 }, { -777.77, 2.9 }, { 19999.8132, 1 } } do
      it(("have no seams and no colour of other frames: %s} at %g, zoom %g"):format(tile, view[1], view[2]), function()
        local shot = shoot(([[
          local at = Vector2(%s, %s)
          Script("Tile", function() Draw.%s size = 0.3 } end)
          local k = Loop.Index() - 1
          local cell = Vector2(k %% 32 - 15, k // 32 - 11) + Vector2(at.x // 0.3, at.y // 0.3)
          On.Ready().Do(For(32 * 24).Do(Prefab.Instantiate("Tile").At(cell * 0.3)))
          On.Ready().Do(Camera.SetPosition(at), Camera.SetZoom(%g))]]):format(view[1], view[1], tile, view[2]))
        assert.same({ [GREEN] = 320 * 240 }, shot:census())
      end)
    end
  end
end)

describe("a panel's guess at its text", function()
  local LINES = { "YOU MADE THE TRAIN", "WWWWMMMM%%@@", "illiterate fillip", "Hop, Skip 2", "ЖЁЛТЫЙ ДОМ", "8888888888" }
  for _, line in ipairs(LINES) do
    it("holds '" .. line .. "' with about an em on each side", function()
      local options = ("{ text = %s, textSize = 20, corner = 0, color = "):format(tonumber(line) or ("%q"):format(line))
      local panel = shoot("UI.Panel('P', " .. options .. "'#f00' })"):ink()
      local words = shoot("UI.Panel('P', " .. options .. "'#0000' })"):ink()
      assert.near(25, words.left - panel.left, 8)
      assert.near(25, panel.right - words.right, 8)
    end)
  end

  it("is a menu's too, so that a title in capitals stays inside", function()
    local menu = "Menu('M', { title = 'YOU MADE THE TRAIN', titleSize = 48, color = '%s', backdrop = '#0000' })"
      .. "On.Ready().Do(Menu.Open('M'))"
    local left, right = shoot(menu:format("#f00")):span(106, RED)
    local title = shoot(menu:format("#0000")):ink()
    assert.is_true(left + 8 < title.left and title.right < right - 8)
  end)
end)

describe("text", function()
  local function text(options, files) return shoot("Draw.Text { " .. options .. " }", files) end
  local MONO = harness.read(media.monospaced_font())

  it("has capitals of 0.73 of its size, in its colour", function()
    local shot = text "text = 'H', size = 2.5, color = '#f00'"
    assert.near(73, shot:ink().height, 1)
    assert.near(160, (shot:ink().left + shot:ink().right) / 2, 1)
    assert.equal(RED, shot:at(160, 117))
  end)

  for _, size in ipairs { 0.4, 2, 7 } do
    it("is as sharp at size " .. size .. " under a zoom as without", function()
      local plain = text("text = 'I', size = " .. size)
      local zoomed = shoot(("Draw.Text { text = 'I', size = %g / 8 } On.Ready().Do(Camera.SetZoom(8))"):format(size))
      assert.is_true(plain.bytes == zoomed.bytes)
      local first, last = plain:span(120, WHITE)
      assert.is_true(plain:ink().width - (last + 1 - first) <= 4)
    end)
  end

  it("is kerned", function()
    local function width(letters) return text("size = 2, text = '" .. letters .. "'"):ink().width end
    -- A and V are equally wide, and their pair is closed up by 0.068 em.
    assert.near(0.068 * 80, width("AA") - width("AV"), 1.5)
  end)

  it("aligns each line", function()
    for _, side in ipairs { "left", "right" } do
      local shot = text("text = 'HHHH\\nH', size = 1, align = '" .. side .. "'")
      local upper, lower = shot:ink(0, 119), shot:ink(120, 239)
      assert.same({ upper[side], true }, { lower[side], upper.width > 4 * lower.width })
      assert.near(160, upper[side], 5)
    end
    assert.near(120 + 0.2 * 40, text("text = 'H', size = 1, align = 'top'"):ink().top, 1.5)
  end)

  for long, broken in pairs {
    ["on to  three four"] = "on to\\nthree\\nfour",
    ["a WWWWWWWW"] = "a\\nWWW\\nWWW\\nWW",
    ["one\\n\\ntwo three"] = "one\\n\\ntwo\\nthree",
  } do
    it("wraps '" .. long .. "'", function()
      local wrapped = text("size = 0.8, width = 3.5, text = '" .. long .. "'")
      assert.is_true(wrapped.bytes == text("size = 0.8, text = '" .. broken .. "'").bytes)
    end)
  end

  it("turns anticlockwise about its anchor", function()
    local ink = text("text = 'HHH', size = 1, align = 'left', rotation = 90"):ink()
    assert.near(120 - 4, ink.bottom, 2)
    assert.near(93, ink.height, 2)
  end)

  it("uses the game's font, and the default for what that lacks", function()
    local function in_mono(letters)
      return text("font = 'm.ttf', size = 2, text = '" .. letters .. "'", { ["m.ttf"] = MONO })
    end
    assert.near(2 * 0.602 * 80, in_mono("iii"):ink().width - in_mono("i"):ink().width, 1.5)
    local alef = text "size = 2, text = 'א'"
    assert.is_true(alef.bytes == in_mono("א").bytes)
    assert.is_false(alef.bytes == text("size = 2, text = '\u{10fffd}'").bytes)
  end)
end)
