local harness = require "support.harness"
local json = require "dkjson"
local picture = require "support.picture"
local sound = require "support.sound"

local GAME = harness.root .. "/samples/sokoban"
local WIN = harness.read("tests/timelines/sokoban-win.txt")
local KEYS = { u = "Up", d = "Down", l = "Left", r = "Right", Z = "Z", Y = "Y", R = "R" }

local function run(folder, ticks, timeline, ...)
  folder:write("input.txt", timeline)
  local result = folder:ondo("run", GAME, "--headless", "--ticks", ticks, "--timeline=input.txt", ...)
  assert.same({ 0, "" }, { result.status, result.err })
  return harness.lines(result.out)
end

--- The world after some ticks: its globals, its `log`, and under `shown` where each script's objects are.
local function play(ticks, timeline, level)
  local folder <close> = harness.folder()
  local world = { log = run(folder, ticks, timeline, "--save=save.json", "--set=level=" .. (level or 1)), shown = {} }
  local save = json.decode(folder:read("save.json"))
  for _, field in ipairs(save.world) do world[field.name] = field.all end
  for _, script in ipairs(save.scripts) do
    for _, field in ipairs(script.fields) do
      if field.name == "@position" then world.shown[script.name] = field.values or { field.all } end
    end
  end
  return world
end

--- All that undo must put back.
local function puzzle(world)
  return { hero = world.hero, facing = world.facing, crates = world.crates, placed = world.placed,
    moves = world.moves, pushes = world.pushes }
end

--- Taps one key in each tick: u, d, l and r move, Z undoes, Y redoes and R restarts.
local function taps(letters)
  return (letters:gsub("()(.)", function(tick, letter)
    return ("%d key %s down\n%d key %s up\n"):format(tick, KEYS[letter], tick, KEYS[letter])
  end))
end

local function after(letters, level) return puzzle(play(#letters + 1, taps(letters), level)) end

describe("samples/sokoban", function()
  it("is solved level by level, each in its par, and then starts again", function()
    local expected, pushes = {}, { 3, 5, 10, 8, 14, 17 }
    for number, level in ipairs(dofile(GAME .. "/maps.lua")) do
      expected[number] = ("Level %d solved in %d moves and %d pushes"):format(number, level.par, pushes[number])
    end
    local world = play(1700, WIN)
    assert.same(expected, world.log)
    assert.is_true(world["@menu.Finished"] > 0)
    assert.same(after(""), puzzle(play(1710, WIN .. "1700 key Return down\n")))
  end)

  it("undoes the timeline's wrong push, and redoes its good moves", function()
    assert.same({ hero = { 3, 4 }, facing = { 0, 1 }, crates = { { 3, 5 }, { 4, 4 } }, placed = 0, moves = 3,
      pushes = 1 }, puzzle(play(331, WIN)))
    assert.same(after("", 3), puzzle(play(349, WIN)))
    assert.same(after("urd", 3), puzzle(play(427, WIN)))
    assert.same(after("urdldrur", 3), puzzle(play(457, WIN)))
  end)

  it("is blocked by a wall, a crate at a wall and two crates, which make no step", function()
    assert.same(after(""), after("l"))
    assert.same({ { 4, 4 } }, after("rdru").crates)
    assert.same(after("rdru"), after("rdruu"))
    assert.same(after("", 3), after("r", 3))
    assert.same(after("rdr"), after("rdruuZ"))
  end)

  it("undoes to the very start of a level, and not into the one before", function()
    local wandering = ("ud"):rep(60) -- more steps than History keeps by default
    assert.equal(120, after(wandering).moves)
    assert.same(after(""), after(wandering .. ("Z"):rep(125)))
    local second_level = WIN:match("^(.-)# Level 2")
    assert.same(after("", 2), puzzle(play(200, second_level .. "120 key Z down\n")))
  end)

  it("counts a crate on a goal, until that push is undone", function()
    assert.equal(1, after("rrrrlllddrrrruu", 2).placed)
    assert.equal(0, after("rrrrlllddrrrruuZ", 2).placed)
  end)

  it("forgets redo at a new move, and can undo a restart", function()
    assert.same(after("ru"), after("rrZuY"))
    assert.same(after(""), after("rrR"))
    assert.same(after("rr"), after("rrRZ"))
  end)

  it("moves, undoes and redoes for as long as a pad's controls are held", function()
    local moved = "1 pad 1 connect\n2 pad 1 leftx 1\n60 pad 1 leftx 0\n"
    local undone = moved .. "61 pad 1 b down\n100 pad 1 b up\n"
    assert.same(after("rrrr", 2), puzzle(play(60, moved, 2)))
    assert.same(after("", 2), puzzle(play(100, undone, 2)))
    assert.same(after("rrrr", 2), puzzle(play(140, undone .. "101 pad 1 x down\n", 2)))
  end)

  it("slides the pieces, and brings them to rest on their cells after a flurry of undo and redo", function()
    local sliding = play(3, taps("rr")).shown.Crate[1][1]
    assert.is_true(sliding > 4 and sliding < 5)
    local shown = play(40, taps("rrrZZZYYYZZY")).shown
    assert.same({ { { 4, 3 } }, { { 5, 3 } } }, { shown.Keeper, shown.Crate })
  end)

  it("keeps the fewest moves in the profile", function()
    local folder <close> = harness.folder()
    local function best_after(letters)
      run(folder, 20, taps(letters), "--data=data")
      return json.decode(folder:read("data/profile.json")).variables.best1
    end
    assert.equal(6, best_after("udrrrr"))
    assert.equal(6, best_after("ududrrrr"))
    assert.equal(4, best_after("rrrr"))
  end)

  it("shows a crate on a goal in green", function()
    local folder <close> = harness.folder()
    run(folder, 1, "", "--set=level=4", "--screenshot=shot.png")
    local shot = picture.from_png(folder, "shot.png")
    assert.same({ "f0b566", "a5f7cf" }, { shot:at(576, 260), shot:at(640, 324) })
  end)

  it("makes sound", function()
    local folder <close> = harness.folder { ["input.txt"] = taps("rrZ") }
    local peak = sound.peak_of_game(folder, GAME, "--ticks=30", "--timeline=input.txt")
    assert.is_true(peak > 1000 and peak < 32767, "the loudest sample is " .. peak)
  end)
end)
