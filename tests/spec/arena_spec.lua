local harness = require "support.harness"
local json = require "dkjson"
local picture = require "support.picture"
local sound = require "support.sound"

local GAME, TIMELINES = harness.root .. "/samples/arena", harness.root .. "/tests/timelines/"
local WIN = { "--timeline", TIMELINES .. "arena-win.txt", "--seed=3", "--set=waveSeconds=10" }
local LOSS = { "--timeline", TIMELINES .. "arena-loss.txt", "--set=waveSeconds=5" }
local START = "5 key Return down\n5 key Return up\n"

local function cells(fields, index)
  local named = {}
  for _, field in ipairs(fields) do
    if field.values then named[field.name] = field.values[index] else named[field.name] = field.all end
  end
  return named
end

--- Returns the log, the globals, and an array of objects under each script's name.
local function play_in(folder, ticks, options)
  local result = folder:ondo("run", GAME, "--headless", "--ticks", ticks, "--save=end.json", table.unpack(options))
  assert.same({ "", 0 }, { result.err, result.status })
  local save = json.decode(folder:read("end.json"))
  local world = { log = result.out, globals = cells(save.world, 1) }
  for _, script in ipairs(save.scripts) do
    world[script.name] = {}
    for i = 1, script.count do world[script.name][i] = cells(script.fields, i) end
  end
  return setmetatable(world, { __index = function() return {} end })
end

local function play(ticks, options)
  local folder <close> = harness.folder()
  return play_in(folder, ticks, options)
end

local function press(ticks, timeline)
  local folder <close> = harness.folder { ["keys.txt"] = START .. timeline }
  return play_in(folder, ticks, { "--timeline=keys.txt" })
end

local function x_of(object) return object["@position"][1] end

describe("samples/arena", function()
  it("is won by the hero who is left, after every wave and the Eye", function()
    local world = play(4700, WIN)
    assert.matches("wave 1\nhero 2 joins.*wave 2.*wave 3.*wave 4.*wave 5.*wave 6.*hero 2 falls.*Dawn breaks", world.log)
    assert.same({ 1, 0, 0 }, { #world.Hero, #world.Eye, #world.Monster })
    assert.is_true(world.globals["@paused"])
  end)

  it("brings every kind of monster, and the weapons that were chosen", function()
    local world, kinds = play(3300, WIN), {}
    for _, monster in ipairs(world.Monster) do kinds[monster.kind] = true end
    assert.same({ true, true, true, true, true }, kinds)
    assert.matches("Moon Blades", world.log)
    assert.equal(2 * 4, #world.Blade)
    assert.is_true(#world.Hex > 0 and #world.Pickup > 0)
  end)

  it("is lost by standing still, starts afresh, and keeps the best score for the next run", function()
    local folder <close> = harness.folder()
    local world = play_in(folder, 2405, { "--data=data", table.unpack(LOSS) })
    local score = assert(tonumber(world.log:match("hero 1 falls\nThe flame is out with (%d+)\nwave 1\n$")))
    assert.same({ 0, 100, 1 }, { world.globals.score, world.Hero[1].hp, world.Arena[1].level })
    assert.same({ 0, 0, 0, 0, 0, 0, 0, 0 }, world.globals.ranks)
    assert.is_true(play_in(folder, 300, { "--data=data", table.unpack(LOSS) }).globals.score < score)
    assert.equal(score, json.decode(folder:read("data/profile.json")).variables.best)
  end)

  it("waits at a new level, and gives the card that is picked", function()
    local waiting = press(900, "")
    assert.same({ true, 2 }, { waiting.globals["@paused"], waiting.Arena[1].level })
    local chosen = press(900, "890 key D down\n890 key D up\n895 key Return down\n")
    local ranks = { 0, 0, 0, 0, 0, 0, 0, 0 }
    ranks[waiting.Arena[1].deck[2]] = 1
    assert.same({ false, ranks }, { chosen.globals["@paused"], chosen.globals.ranks })
  end)

  it("runs, dashes and pauses", function()
    local run, pause = "11 key D down\n", "21 key Escape down\n21 key Escape up\n"
    assert.near(2.5, x_of(press(40, run).Hero[1]), 1e-6)
    assert.near(2.5 + 10 * (20 - 5) / 60, x_of(press(40, run .. "15 key Space down\n").Hero[1]), 1e-6)
    assert.near(11 * 5 / 60, x_of(press(40, run .. pause).Hero[1]), 1e-6)
    assert.near(21 * 5 / 60, x_of(press(40, run .. pause .. "30 key Escape down\n").Hero[1]), 1e-6)
  end)

  for friend, timeline in pairs {
    ["the arrows"] = "8 key Right Shift down\n11 key A down\n11 key Right down\n",
    ["the only pad"] = "7 pad 1 connect\n8 pad 1 y down\n11 key A down\n11 pad 1 leftx 1\n",
    ["a second pad"] = "7 pad 1 connect\n7 pad 2 connect\n8 pad 2 y down\n11 pad 1 leftx -1\n11 pad 2 leftx 1\n",
  } do
    it("lets a friend join with " .. friend, function()
      local heroes = press(40, timeline).Hero
      assert.near(-2.5, x_of(heroes[1]), 1e-6)
      assert.near(3 + 2.5, x_of(heroes[2]), 1e-6)
    end)
  end

  it("gives the only pad back to the first hero for the next night", function()
    local join = "7 pad 1 connect\n8 pad 1 y down\n"
    local restart = "12 key Escape down\n14 key Down down\n16 key Return down\n"
    local heroes = press(50, join .. restart .. "21 pad 1 leftx 1\n").Hero
    assert.equal(1, #heroes)
    assert.near(2.5, x_of(heroes[1]), 1e-6)
  end)

  it("keeps a crowd of 10,000 round a hero who cannot be hurt", function()
    assert.equal(10000, #play(1, { "--set=crowd=10000" }).Monster)
    local world = play(150, { "--set=crowd=10000" })
    assert.same({ 10000, 100, false }, { #world.Monster, world.Hero[1].hp, world.globals["@paused"] })
    assert.is_true(world.globals.score > 0)
  end)

  it("shows the hero in the middle, and the Eye's health once it has come", function()
    local folder <close> = harness.folder()
    play_in(folder, 8, { "--screenshot=start.png", table.unpack(WIN) })
    play_in(folder, 3400, { "--screenshot=eye.png", table.unpack(WIN) })
    local start, eye = picture.from_png(folder, "start.png"), picture.from_png(folder, "eye.png")
    assert.near(640, (start:span(366, "3f9bff")), 24)
    local function is_red(color) return tonumber(color:sub(1, 2), 16) > 200 and tonumber(color:sub(3, 4), 16) < 120 end
    assert.same({ false, true }, { is_red(start:at(420, 92)), is_red(eye:at(420, 92)) })
  end)

  it("makes sound", function()
    local folder <close> = harness.folder()
    local peak = sound.peak_of_game(folder, GAME, "--ticks=40", table.unpack(WIN))
    assert.is_true(peak > 2000 and peak < 32767, "the loudest sample is " .. peak)
  end)
end)
