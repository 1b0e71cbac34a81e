local harness = require "support.harness"
local lfs = require "lfs"
local media = require "support.media"
local sound = require "support.sound"

local LEFT, RIGHT = 1, 2

local FILES = {
  ["a.wav"] = media.tone(400, 0.2, 0.4),
  ["slow.wav"] = media.tone(400, 0.2, 0.4, 11025),
  ["a.ogg"] = media.ogg(media.tone(400, 0.2, 0.4, 48000)),
  ["loud.wav"] = media.tone(400, 0.2, 0.9),
  ["high.wav"] = media.tone(1000, 1, 0.4),
}
local DECLARED = [[
Game { width = 64, height = 64 }
Audio.Sound("A", "a.wav") Audio.Sound("Slow", "slow.wav") Audio.Sound("Ogg", "a.ogg")
Audio.Music("Low", "a.wav") Audio.Music("High", "high.wav")
]]

--- The libraries that a window loads keep memory until the process ends, which is not ours to answer for.
local function in_window(audio_driver)
  return { SDL_VIDEODRIVER = "dummy", SDL_RENDER_DRIVER = "software", SDL_AUDIODRIVER = audio_driver,
    SDL_DISKAUDIOFILE = "out.pcm", LSAN_OPTIONS = "detect_leaks=0" }
end

local function folder_with(source)
  local folder = harness.folder(FILES)
  folder:write("main.lua", source)
  return folder
end

--- Plays a game until `enough(heard)`, or for so many seconds of sound from its first, however slow the machine is.
local function listen(source, enough)
  local folder <close> = folder_with(DECLARED .. source)
  local game <close> = folder:start { env = in_window("disk"), harness.ondo, "run", "." }
  for _ = 1, 300 do
    os.execute("sleep 0.1")
    local heard = sound.from_pcm(lfs.attributes(folder.path .. "/out.pcm") and folder:read("out.pcm") or "")
    if type(enough) == "number" and heard.since >= enough or type(enough) == "function" and enough(heard) then
      game:signal("INT")
      local printed, status = game:wait()
      assert(status == 0, printed)
      return heard, printed
    end
  end
  error("it was never heard", 2)
end

local function play(blocks, seconds) return listen("On.Ready().Do(" .. blocks .. ")", seconds or 0.5) end

describe("a sound", function()
  for blocks, expected in pairs {
    ["Audio.Play('A')"] = { 400, 0.2, 0.4 },
    ["Audio.Play('Slow')"] = { 400, 0.2, 0.4 },
    ["Audio.Play('Ogg')"] = { 400, 0.2, 0.4 },
    ["Audio.Play('A').Volume(0.25)"] = { 400, 0.2, 0.1 },
    ["Audio.Play('A').Pitch(1.5)"] = { 600, 0.2 / 1.5, 0.4 },
    ["Audio.Play('A').Pitch(0.5)"] = { 200, 0.4, 0.4 },
  } do
    it("has its frequency, length and loudness: " .. blocks, function()
      local hertz, seconds, peak = table.unpack(expected)
      local heard = play(blocks)
      assert.near(seconds, heard.seconds, 0.005)
      assert.near(peak, heard:level(LEFT, hertz), 0.01)
      assert.near(peak, heard:level(RIGHT, hertz), 0.01)
    end)
  end

  it("comes from its side", function()
    local heard = play "Audio.Play('A').At(Vector2(-9, 0)), Audio.Play('A').At(Vector2(9, 0)).Pitch(2)"
    heard = heard:part(0, 0.1)
    assert.near(0.4, heard:level(LEFT, 400), 0.01)
    assert.near(0.4, heard:level(RIGHT, 800), 0.01)
    assert.is_true(heard:level(RIGHT, 400) < 0.15 and heard:level(LEFT, 800) < 0.15)
  end)

  it("is only half as loud again in a hundred copies", function()
    assert.near(0.6, play("For(100).Do(Audio.Play('A'))"):peak(LEFT), 0.01)
  end)

  it("is turned down with the others, not clipped, if they are too loud together", function()
    local heard = listen([[
      for i = 1, 12 do
        Audio.Sound("Loud" .. i, i % 2 == 0 and "loud.wav" or "a.wav")
        On.Ready().Do(Audio.Play("Loud" .. i))
      end]], 0.3):part(0.05, 0.1)
    assert.near(1, heard:level(LEFT, 400), 0.02)
    assert.is_true(heard:level(LEFT, 1200) < 0.01)
  end)

  it("is a short beep if its file is missing", function()
    local heard, printed = listen("Audio.Sound('Gone', 'gone.wav') On.Ready().Do(Audio.Play('Gone'))", 0.3)
    assert.near(0.1, heard.seconds, 0.005)
    assert.near(0.24, heard:level(LEFT, 880), 0.02)
    assert.equal(1, select(2, printed:gsub("warning", "")))
  end)
end)

describe("music", function()
  it("loops without a gap, at its volume and pitch", function()
    local heard = play("Audio.Play('Low').Volume(0.5).Pitch(2)", 0.6):part(0, 0.6)
    assert.near(0.2, heard:level(LEFT, 800), 0.002)
  end)

  local function ending(heard) return heard:part(heard.since - 0.1, 0.1) end

  it("fades into the next", function()
    local heard = listen("On.Ready().Do(Audio.Play('Low')) On.After(0.6).Do(Audio.Play('High'))", function(heard)
      return heard.since > 0.2 and ending(heard):level(LEFT, 1000) > 0.399
    end)
    assert.near(0, ending(heard):level(LEFT, 400), 0.01)
    local together = 0
    for from = 0, heard.since - 0.02, 0.01 do
      local part = heard:part(from, 0.01)
      if part:level(LEFT, 400) > 0.1 and part:level(LEFT, 1000) > 0.1 then together = together + 0.01 end
    end
    assert.near(0.25, together, 0.03)
  end)

  it("fades out when it is stopped", function()
    local heard = listen("On.Ready().Do(Audio.Play('Low')) On.After(0.6).Do(Audio.StopMusic())", function(heard)
      return heard.since - heard.seconds > 0.1
    end)
    assert.near(0.2, heard:part(heard.seconds - 0.26, 0.02):level(LEFT, 400), 0.02)
  end)
end)

describe("the audio device", function()
  local PLAYS = DECLARED .. "On.Update().Do(Audio.Play('A'), Audio.Play('High'))"

  it("is one note if there is none", function()
    local folder <close> = folder_with(PLAYS)
    local result = folder:run { env = in_window("absent"), harness.ondo, "run", ".", "--ticks", 5 }
    assert.same({ 0, 1 }, { result.status, #harness.lines(result.err) })
    harness.assert_contains(result.err, "ondo: note: there is no audio device, so the game is silent")
  end)

  it("is not missed by a game without sounds", function()
    local folder <close> = folder_with("Game { width = 64, height = 64 }")
    local result = folder:run { env = in_window("absent"), harness.ondo, "run", ".", "--ticks", 5 }
    assert.same({ out = "", err = "", status = 0 }, result)
  end)

  it("is not opened by a headless run", function()
    local folder <close> = folder_with(PLAYS)
    local env = { SDL_AUDIODRIVER = "disk", SDL_DISKAUDIOFILE = "out.pcm" }
    local result = folder:run { env = env, harness.ondo, "run", ".", "--headless", "--ticks", 5 }
    assert.same({ out = "", err = "", status = 0 }, result)
    assert.is_nil(lfs.attributes(folder.path .. "/out.pcm"))
  end)
end)
