local harness = require "support.harness"
local media = require "support.media"
local picture = require "support.picture"

local RED, MAGENTA = "ff0000", "ff00ff"

local PNG, WAV = media.grid({ { RED } }, 16), media.tone(440, 0.05, 0.5)
local FONT = harness.read(media.monospaced_font())

local KINDS = {
  image = { "Draw.Sprite { image = '%s', layer = %d }", PNG, "a checker is drawn" },
  font = { "Draw.Text { font = '%s', text = 'Hi %d' }", FONT, "the default font is used" },
  sound = { "Audio.Sound('S%d', '%s')", WAV, "a beep is played" },
  music = { "Audio.Music('M%d', '%s')", media.tone(440, 1, 0.5), "there is silence" },
}

--- Names the file on lines 2 and 3.
local function game(kind, name)
  local function line(n) return (KINDS[kind][1]:gsub("%%s", name):gsub("%%d", n)) end
  return ("Game { width = 160, height = 80 }\n%s\n%s\n"):format(line(1), line(2))
end

--- What is said of a game, which must be the same however it is run.
local function warnings(files)
  local folder <close> = harness.folder(files)
  local checked = folder:ondo("check", ".")
  assert.same({ "", 0 }, { checked.out, checked.status })
  assert.same(checked, folder:ondo("run", ".", "--headless", "--ticks", 2, "--screenshot", "shot.png"))
  return checked.err
end

local function warning(kind, name, cause, suggestion)
  local hint = suggestion and ("; did you mean '%s'?"):format(suggestion) or ""
  return ("main.lua:2: warning: the %s '%s' %s, so %s%s\n"):format(kind, name, cause, KINDS[kind][3], hint)
end

--- Converts a PNG with netpbm.
local function converted(png, program) return media.convert(media.convert(png, { "pngtopnm" }), { program }) end

describe("an asset", function()
  for kind, about in pairs(KINDS) do
    local whole = about[2]
    local function check(cause, files)
      files["main.lua"] = game(kind, "asset")
      assert.equal(cause and warning(kind, "asset", cause) or "", warnings(files))
    end

    describe("of the kind " .. kind, function()
      it("gets no warning if it is whole", function() check(nil, { asset = whole }) end)
      it("gets one if it is absent", function() check("does not exist", {}) end)
      it("gets one if it is empty", function() check("is empty", { asset = "" }) end)
      it("gets one if it is a folder", function() check("is a folder", { ["asset/file"] = whole }) end)

      it("gets one if it is cut short", function()
        for _, length in ipairs { 14, 40, #whole // 2, #whole - 4 } do
          check("is cut short", { asset = whole:sub(1, length) })
        end
      end)

      it("gets one if it is another kind of file", function()
        check(kind == "image" and "is a WAV sound" or "is a PNG image", { asset = kind == "image" and WAV or PNG })
        local expected = { image = "a PNG, JPEG or other image", font = "a TrueType or OpenType font" }
        check("is not " .. (expected[kind] or "a WAV, Ogg, FLAC or MP3 sound"), { asset = "some words\n" })
      end)

      it("gets one, and no word from its decoder, if it is damaged", function()
        local damaged = {
          image = whole:sub(1, 60) .. "????" .. whole:sub(65),
          font = whole:gsub("head", "heap", 1),
        }
        local err = warnings {
          ["main.lua"] = game(kind, "asset"),
          asset = damaged[kind] or whole:sub(1, 20) .. "??" .. whole:sub(23),
        }
        assert.equal(1, #harness.lines(err))
        harness.assert_contains(err, ("main.lua:2: warning: the %s 'asset' cannot be decoded ("):format(kind))
      end)
    end)
  end

  for wrong, meant in pairs {
    ["art/hero.png"] = "art/Hero.png",
    ["Art/HERO.PNG"] = "art/Hero.png",
    ["arts/Hreo.png"] = "art/Hero.png",
    ["art/Hero.jpeg"] = "art/Hero.png",
    ["art/villain.png"] = false,
    ["art/Hero.png/a.png"] = false,
  } do
    it(("named %s gets the suggestion %s"):format(wrong, meant), function()
      local err = warnings { ["main.lua"] = game("image", wrong), ["art/Hero.png"] = PNG, ["art/zero.png"] = PNG }
      assert.equal(warning("image", wrong, "does not exist", meant), err)
    end)
  end

  it("is found from another working folder, and warned of in the file that names it", function()
    local folder <close> = harness.folder {
      ["game/main.lua"] = "Draw.Sprite { image = 'a.png' } Script('Ship', 'ship.lua')",
      ["game/ship.lua"] = game("image", "b.png"):gsub("^[^\n]*", ""),
      ["game/a.png"] = PNG,
    }
    local expected = "game/ship.lua:2: warning: the image 'game/b.png' does not exist, so a checker is drawn\n"
    assert.equal(expected, folder:ondo("check", "game").err)
  end)
end)

describe("an image", function()
  for name, converter in pairs { ["a.jpg"] = "pnmtojpeg", ["a.bmp"] = "ppmtobmp", ["a.gif"] = "pamtogif" } do
    it("may be " .. name .. ", but not half of it", function()
      local bytes = converted(PNG, converter)
      local shot, err = picture.of_game { ["main.lua"] = game("image", name), [name] = bytes }
      assert.equal("", err)
      assert.near(255, (shot:channels(80, 40)), 2)
      local cut = warnings { ["main.lua"] = game("image", name), [name] = bytes:sub(1, -9) }
      assert.equal(warning("image", name, "is cut short"), cut)
    end)
  end

  it("may have 8192 pixels each way, and no more", function()
    local function of(bytes) return warnings { ["main.lua"] = game("image", "a"), a = bytes } end
    local function wide(width) return media.png(width, 1, function() return RED end) end
    assert.equal("", of(wide(8192)))
    local expected = warning("image", "a", "is 8193 by 1 pixels, and the most is 8192 each way")
    assert.same({ expected, expected }, { of(wide(8193)), of(converted(wide(8193), "ppmtobmp")) })
  end)
end)

describe("an Ogg file", function()
  it("is cut short unless its last page is whole", function()
    local ogg = media.ogg(KINDS.music[2])
    local function of(bytes) return warnings { ["main.lua"] = game("music", "a.ogg"), ["a.ogg"] = bytes } end
    local cut = warning("music", "a.ogg", "is cut short")
    assert.same({ "", cut, cut }, { of(ogg), of(ogg:sub(1, -2)), of(ogg:match("^(.*)OggS")) })
  end)
end)

describe("a placeholder", function()
  local CHECKER = { [MAGENTA] = 800, ["000000"] = 800, ["0d111f"] = 160 * 80 - 1600 }

  it("for an image is a checker, whatever the tint", function()
    local source = "Game { width = 160, height = 80 } Draw.Sprite { image = 'a.png', columns = 3, color = '#0f0' }"
    assert.same(CHECKER, picture.of_game({ ["main.lua"] = source }):census())
  end)

  it("stands in for a sheet with more frames than pixels", function()
    local source = game("image", "a.png"):gsub("layer", "columns = 17, rows = 2, %0")
    local shot, err = picture.of_game { ["main.lua"] = source, ["a.png"] = PNG }
    assert.equal(warning("image", "a.png", "is 16 by 16 pixels, too few for 17 by 2 frames"), err)
    assert.equal(err, warnings { ["main.lua"] = source, ["a.png"] = PNG })
    assert.same(CHECKER, shot:census())
  end)

  it("for a font is the default one", function()
    local source = game("font", "a.ttf")
    local default = picture.of_game { ["main.lua"] = source:gsub("font = 'a.ttf',", "") }
    assert.is_true(default:ink().width > 40)
    assert.is_true(default.bytes == picture.of_game({ ["main.lua"] = source }).bytes)
  end)
end)
