local harness = require "support.harness"
local json = require "dkjson"
local picture = require "support.picture"
local sound = require "support.sound"

local GAME = harness.root .. "/samples/platformer"
local WIN = harness.read("tests/timelines/platformer-win.txt")
local LOSS = harness.read("tests/timelines/platformer-loss.txt")
local START = { 6.5, 4 }
local FUR, FULL_HEART, EMPTY_HEART = "f58233", "e8485a", "5b5f80"

--- Runs a copy of the game, so that an edited main file can lie beside the rest.
local function run(folder, ticks, timeline, ...)
  assert.equal(0, folder:run { "cp", "-R", GAME .. "/.", "." }.status)
  folder:write("input.txt", timeline or "")
  local result = folder:ondo("run", ".", "--headless", "--ticks", ticks, "--timeline=input.txt", ...)
  assert.equal(0, result.status, result.err)
  assert.is_nil(result.err:match("warning:.*"))
  return harness.lines(result.out)
end

--- The save's fields by name, for the object in this row.
local function row_of(fields, row)
  local values = {}
  for _, field in ipairs(fields) do values[field.name] = field.values and field.values[row] or field.all end
  return values
end

--- The world after some ticks: its globals, its `log`, and for each script an array of objects.
local function play(ticks, timeline, files)
  local folder <close> = harness.folder(files)
  local log = run(folder, ticks, timeline, "--save=save.json")
  local save = json.decode(folder:read("save.json"))
  local world = row_of(save.world, 1)
  for _, script in ipairs(save.scripts) do
    world[script.name] = {}
    for row = 1, script.count do
      local object = row_of(script.fields, row)
      object.x, object.y = table.unpack(object["@position"])
      for _, legend in ipairs(script.legends or {}) do
        if legend.noun == "state" then object.state = legend.meanings[object[legend.field]] end
      end
      world[script.name][row] = object
    end
  end
  world.log = log
  return world
end

local function hero(...) return play(...).Hero[1] end

local function hold(key, from, to) return ("%d key %s down\n%d key %s up\n"):format(from, key, to, key) end

--- The winning timeline's events before a tick.
local function win_until(tick)
  return (WIN:gsub("(%d+) key.-\n", function(at) return tonumber(at) >= tick and "" or nil end))
end

local FALL_INTO_THE_GORGE = win_until(664) .. "712 key D up\n"

describe("samples/platformer", function()
  it("jumps higher the longer Jump is held", function()
    assert.is_near(START[2] + 3.3, hero(21, hold("Space", 1, 30)).y, 0.05)
    assert.is_near(START[2] + 1.25, hero(9, hold("Space", 1, 2)).y, 0.2)
  end)

  it("jumps higher once a reload has raised the jump speed", function()
    local edited, edits = harness.read(GAME .. "/main.lua"):gsub("Var%.jumpSpeed = %d+", "Var.jumpSpeed = 26")
    assert.equal(1, edits)
    local timeline = "5 reload edited.lua\n" .. hold("Space", 11, 50)
    assert.is_near(START[2] + 6.3, hero(40, timeline, { ["edited.lua"] = edited }).y, 0.05)
  end)

  it("can still jump just after running off a ledge, but no later", function()
    local off_the_ledge = win_until(131)
    local falling = hero(143, off_the_ledge)
    assert.is_true(falling.x > 21.35 and falling.y < 5 and falling.velocity[2] < 0)
    assert.is_true(hero(152, off_the_ledge .. hold("Space", 144, 160)).y > 6)
    assert.is_true(hero(152, off_the_ledge .. hold("Space", 149, 160)).y < 4)
  end)

  it("gets no second jump out of coyote time", function()
    local once = hold("Space", 1, 2)
    local speed = hero(10, once).velocity[2]
    for tick = 3, 7, 2 do
      -- The tap holds Jump for one more tick, which eases gravity a little.
      assert.is_near(speed, hero(10, once .. hold("Space", tick, tick)).velocity[2], 1.5)
    end
  end)

  it("keeps a jump that is pressed just before landing, but not one long before", function()
    local first = hold("Space", 1, 25)
    local falling = hero(40, first)
    assert.is_true(falling.y > START[2] + 0.5 and falling.velocity[2] < 0)
    assert.is_true(hero(60, first .. hold("Space", 39, 70)).y > START[2] + 2.5)
    assert.is_near(START[2], hero(60, first .. hold("Space", 30, 70)).y, 1e-6)
  end)

  it("jumps up through a plank and lands on it", function()
    local timeline = win_until(380) .. hold("Space", 380, 410)
    assert.is_near(4, hero(379, timeline).y, 1e-6)
    assert.is_near(7, hero(440, timeline).y, 1e-6)
  end)

  it("has enemies idle, move and turn back, each by its own data", function()
    local function check(enemy, state, x, y)
      assert.equal(state, enemy.state)
      assert.is_near(x, enemy.x, 0.07)
      assert.is_near(y, enemy.y, 0.07)
    end
    local early, later, last = play(30), play(126), play(360)
    check(early.Slime[1], "Idle", 30.5, 4)
    check(early.Beetle[1], "Idle", 50.5, 5)
    check(early.Wasp[1], "Idle", 87.5, 9)
    check(later.Slime[1], "Move", 30.5 - 1.5 * 0.6, 4)
    check(later.Beetle[1], "Idle", 50.5 - 4 * 1, 5)
    check(later.Wasp[1], "Idle", 87.5, 9 + 3 * 1.2)
    check(last.Slime[1], "Move", 30.5 - 1.5 * 2 + 1.5 * 1, 4)
    -- This one came to the end of its plank before its time was up.
    check(play(90).Beetle[2], "Idle", 99.45, 9)
  end)

  it("brings the carriage when it is called, which then carries the hero across", function()
    assert.same({ 74.5, 9 }, play(832, win_until(672)).Carriage[1]["@position"])
    local coming = play(750, WIN).Carriage[1]
    assert.is_true(coming.state == "Moving" and coming.x > 61 and coming.x < 74)
    assert.same({ 60.5, 5 }, play(832, WIN).Carriage[1]["@position"])

    -- No key is down between these two.
    local boarded, across = play(872, WIN), play(1038, WIN)
    assert.same({ 74.5, 9 }, across.Carriage[1]["@position"])
    assert.is_near(boarded.Hero[1].x + 14, across.Hero[1].x, 1e-6)
    assert.is_near(9, across.Hero[1].y, 1e-6)
  end)

  it("lands back in the moving carriage after a jump", function()
    local timeline = win_until(900) .. hold("Space", 930, 955)
    local before, after = play(929, timeline), play(990, timeline)
    assert.is_near(before.Hero[1].x - before.Carriage[1].x, after.Hero[1].x - after.Carriage[1].x, 0.2)
    assert.is_near(after.Carriage[1].y, after.Hero[1].y, 1e-6)
    assert.is_true(after.coins > before.coins)
  end)

  it("is won at the flag", function()
    local world = play(1530, WIN)
    assert.same({
      "Slime stomped", "Beetle stomped",
      "Carriage called to WestStation", "Carriage at WestStation", "Carriage at EastStation",
      "Slime stomped", "Home with 11 of 27 coins",
    }, world.log)
    assert.same({ 3, 27 - 11, 1 }, { world.lives, #world.Coin, #world.Beetle })
    assert.is_true(world["@menu.Won"] > 0)
  end)

  it("goes back to the last lantern after a fall", function()
    local world = play(800, FALL_INTO_THE_GORGE)
    assert.same({ 2, 55.5, 5 }, { world.lives, world.Hero[1].x, world.Hero[1].y })
  end)

  it("is lost with the last life, and starts again from the menu", function()
    local lost = play(700, LOSS)
    assert.same({ "Ouch! Lives left: 2", "Ouch! Lives left: 1", "Ouch! Lives left: 0", "Game over" }, lost.log)
    assert.is_true(lost["@menu.Lost"] > 0 and lost.coins > 0)

    local again = play(730, LOSS .. "700 pad 1 leftx 0\n710 pad 1 a down\n712 pad 1 a up\n")
    assert.same({ 3, 0, 27, 0 }, { again.lives, again.coins, #again.Coin, again["@menu.Lost"] })
    assert.same(START, again.Hero[1]["@position"])
  end)

  it("follows the hero with the camera, as far as the level's edges", function()
    local function shoot(ticks, timeline)
      local folder <close> = harness.folder()
      run(folder, ticks, timeline, "--screenshot=shot.png")
      return picture.from_png(folder, "shot.png")
    end
    -- A unit is 48 pixels, and at first the level's corner is the window's.
    local start = shoot(1)
    assert.is_near(START[1] * 48, start:span(720 - START[2] * 48 - 42, FUR), 20)
    assert.equal(FULL_HEART, start:at(148, 54))

    local back_at_the_lantern = shoot(880, FALL_INTO_THE_GORGE)
    assert.is_near(640, back_at_the_lantern:span(720 - 5 * 48 - 42, FUR), 20)
    assert.equal(EMPTY_HEART, back_at_the_lantern:at(148, 54))
  end)

  it("makes sound", function()
    local folder <close> = harness.folder { ["input.txt"] = hold("Space", 1, 20) }
    local peak = sound.peak_of_game(folder, GAME, "--ticks=30", "--timeline=input.txt")
    assert.is_true(peak > 2000 and peak < 32767, "the loudest sample is " .. peak)
  end)
end)
