local json = require "dkjson"
local harness = require "support.harness"
local picture = require "support.picture"
local sound = require "support.sound"

local GAME = harness.root .. "/samples/brawler"
local FLASH, HEALTH = "fff6ee", "4ff0d2"

local function timeline(name) return ("%s/tests/timelines/brawler-%s.txt"):format(harness.root, name) end

--- Plays a timeline, and returns the game's trace, whose lines read "TICK Script#ID what".
local function play_in(folder, name, ticks, ...)
  local result = folder:ondo("run", GAME, "--headless", "--set=trace=1", "--timeline", timeline(name),
    "--ticks", ticks, ...)
  assert.same({ "", 0 }, { result.err, result.status })
  return result.out
end

local function play(...)
  local folder <close> = harness.folder()
  return play_in(folder, ...)
end

--- What those whose name matches `who` did: with the ticks, and without.
local function story(trace, who, what)
  local timed, plain = {}, {}
  for tick, name, event in trace:gmatch("(%d+) (%S+) ([^\n]+)") do
    if name:find(who) and event:find(what or "") then
      timed[#timed + 1], plain[#plain + 1] = tick .. " " .. event, event
    end
  end
  return timed, plain
end

local function events(...) return select(2, story(...)) end

--- A field of a script's youngest object, after some ticks of a timeline.
local function saved(name, ticks, script_name, field_name)
  local folder <close> = harness.folder()
  play_in(folder, name, ticks, "--save=save.json")
  local function named(list, wanted)
    for _, item in ipairs(list) do
      if item.name == wanted then return item end
    end
    error("the save has no " .. wanted)
  end
  local field = named(named(json.decode(folder:read("save.json")).scripts, script_name).fields, field_name)
  return field.values and field.values[#field.values] or field.all
end

describe("samples/brawler", function()
  it("keeps early presses for the combo's windows, and starts over after a late one", function()
    assert.same({
      "10 starts Jab", "19 starts Cross", "31 starts Kick",
      "70 starts Jab", "100 starts Cross",
      "140 starts Jab", "171 starts Jab",
    }, (story(play("combo", 200), "Hero", "starts")))
  end)

  it("lands a blow on its frame, which stuns and interrupts, and then gives way", function()
    local trace = play("stun", 270)
    assert.same({ "230 starts Jab" }, (story(trace, "Hero", "starts")))
    assert.same({
      "50 is Ready", "50 approaches", "213 winds up",
      "233 takes 5", "233 is Stunned", "237 is interrupted",
      "263 is Ready", "263 approaches", "265 winds up",
    }, (story(trace, "Punk#6")))
  end)

  it("stops the world for three ticks after a blow", function()
    local struck = saved("stun", 233, "Punk", "@position")
    assert.same(struck, saved("stun", 236, "Punk", "@position"))
    assert.is_true(saved("stun", 237, "Punk", "@position")[1] < struck[1])
  end)

  it("shows the victim white meanwhile, and nobody before", function()
    local folder <close> = harness.folder()
    local function is_white_at_thigh(ticks)
      play_in(folder, "stun", ticks, "--screenshot=a.png")
      local shot = picture.from_png(folder, "a.png")
      assert.equal(HEALTH, shot:at(300, 53))
      return shot:at(350, 490) == FLASH
    end
    assert.same({ false, true }, { is_white_at_thigh(232), is_white_at_thigh(235) })
  end)

  it("lets a dodge cancel an attack, block the next, and avoid a blow", function()
    local trace = play("dodge", 300)
    assert.same({ "2 is Ready", "240 starts Jab", "241 cancels Jab", "241 starts Dodge", "246 avoids a blow" },
      (story(trace, "Hero")))
    assert.same({}, events(trace, "", "takes"))
  end)

  it("runs one tree for every kind of enemy, each with its own timing and blow", function()
    local trace = play("loss", 800, "--set=wave=3")
    for name, expected in pairs { Punk = { 30, 8 }, Kicker = { 27, 10 }, Bruiser = { 42, 16 } } do
      local decisions = table.concat(events(trace, name), ", ")
      harness.assert_contains(decisions, "approaches, winds up, starts Strike, backs off, circles")
      local wound, struck = story(trace, name, "winds up")[1], story(trace, name, "starts Strike")[1]
      assert.equal(expected[1], struck:match("%d+") - wound:match("%d+"))
      local damage = trace:match(name .. "#%d+ starts Strike\n%d+ Hero#4 takes (%d+)")
      assert.equal(expected[2], tonumber(damage))
    end
    harness.assert_contains(table.concat(events(trace, "Hero"), ", "), "takes 16, is Down, is Ready")
  end)

  it("is won by clearing four waves, the same without batches", function()
    local trace = play("win", 3200, "--hash")
    assert.same({ "wave 1", "wave 2", "wave 3", "wave 4", "Won" }, events(trace, "Stage"))
    assert.equal(10, #events(trace, "", "is Dead"))
    assert.equal("is Cheering", table.remove(events(trace, "Hero")))
    harness.assert_contains(table.concat(events(trace, "Punk#5"), ", "),
      "takes 7, is Stunned, takes 12, is Down, is Ready")
    -- His armor.
    harness.assert_contains(table.concat(events(trace, "Boss"), ", "), "winds up, takes 5, takes 7, starts Strike")
    assert.equal(trace, play("win", 3200, "--hash", "--no-batch"))
  end)

  it("is lost by standing still, and starts again, with a pad", function()
    local trace = play("loss", 2310)
    assert.same({ "wave 1", "Lost", "wave 1" }, events(trace, "Stage"))
    assert.equal(13, #events(trace, "Hero#4", "takes 8"))
    assert.equal("is Dead", table.remove(events(trace, "Hero#4")))
    assert.equal(100, saved("loss", 2310, "Hero", "hp"))
  end)

  it("makes sound", function()
    local folder <close> = harness.folder()
    local peak, err = sound.peak_of_game(folder, GAME, "--timeline", timeline("combo"), "--ticks", 45)
    assert.is_nil(err:find("warning:", 1, true))
    assert.is_true(peak > 2000 and peak < 32767, "the loudest sample is " .. peak)
  end)
end)
