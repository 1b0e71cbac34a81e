local Hand = require "support.hand"
local harness = require "support.harness"
local json = require "dkjson"
local picture = require "support.picture"
local sound = require "support.sound"

local GAME = harness.root .. "/samples/workshop"
local WIN = harness.read("tests/timelines/workshop-win.txt")
local WIN_TICKS = 250

-- The middles of the buttons.
local BUTTONS = {
  Rocker = { 318, 29 }, ["Big wheel"] = { 450, 29 }, ["Oil pump"] = { 582, 29 }, ["Free play"] = { 714, 29 },
  Undo = { 892, 29 }, Delete = { 1075, 29 }, Play = { 1203, 29 }, Movement = { 63, 647 }, Clear = { 177, 647 },
  Export = { 63, 691 }, Import = { 177, 691 },
}
for i, part in ipairs(json.decode(harness.read(GAME .. "/parts.json")).parts) do
  BUTTONS[part.name] = { 63 + (i - 1) % 2 * 114, 105 + (i - 1) // 2 * 92 }
end

local function hand() return Hand.new(48, 760, 384) end
local function press(by, name) return by:press(table.unpack(BUTTONS[name])) end

--- Runs the game in a new process, with the data folder of the last. Gives its log, and each script's objects.
local function run(folder, ticks, timeline, ...)
  folder:write("input.txt", timeline)
  local result = folder:ondo("run", GAME, "--headless", "--ticks", ticks, "--timeline=input.txt", "--data=data",
    "--save=save.json", ...)
  assert.same({ 0, "" }, { result.status, result.err })
  local world = { log = harness.lines(result.out), parts = 0 }
  for _, script in ipairs(json.decode(folder:read("save.json")).scripts) do
    local objects = {}
    for i = 1, script.count do
      objects[i] = {}
      for _, field in ipairs(script.fields) do
        objects[i][field.name] = field.values and field.values[i] or field.all
      end
    end
    world[script.name] = objects
    world.parts = world.parts + (BUTTONS[script.name] and #objects or 0)
  end
  return world
end

local function play(folder, by, ...) return run(folder, by.tick, by:timeline(), ...) end

--- How many parts and joints a build's file has.
local function tally(folder, slot)
  local counts = { place = 0, join = 0 }
  for _, command in ipairs(json.decode(folder:read("data/builds/" .. slot .. ".json")).commands) do
    counts[command["do"]] = counts[command["do"]] + 1
  end
  return { counts.place, counts.join }
end

local function with_rocker()
  local folder = harness.folder()
  run(folder, WIN_TICKS, WIN)
  return folder
end

--- The world at every `step` ticks of play, each time after a restart.
local function watch(folder, step, count)
  local worlds = {}
  for i = 1, count do worlds[i] = play(folder, press(hand(), "Play"):wait(step * i - 3)) end
  return worlds
end

local function wrapped(degrees) return (degrees + 180) % 360 - 180 end

local function end_of(strip, reach)
  local at, angle = strip["@position"], math.rad(strip["@rotation"])
  return { at[1] + reach * math.cos(angle), at[2] + reach * math.sin(angle) }
end

local function assert_at(expected, found)
  assert.near(expected[1], found[1], 0.05)
  assert.near(expected[2], found[2], 0.05)
end

describe("samples/workshop", function()
  it("builds a four-bar linkage with the mouse, undoes, redoes, and completes the puzzle with a drag", function()
    for _, moment in ipairs {
      { 169, { 7, 4 }, {} }, { 193, { 5, 3 }, {} }, { 217, { 7, 4 }, {} },
      { WIN_TICKS, { 7, 6 }, { "Rocker is complete" } },
    } do
      local folder <close> = harness.folder()
      local world = run(folder, moment[1], WIN)
      assert.same(moment, { moment[1], tally(folder, "bench 1"), world.log })
      assert.equal(moment[2][1], world.parts)
    end
  end)

  it("restarts from the autosave, where the crank goes round and the rocker rocks", function()
    local folder <close> = with_rocker()
    local turned, crank, rocker, swings, least, most, way = 0, 90, -90, 0, math.huge, -math.huge, nil
    for _, world in ipairs(watch(folder, 30, 11)) do
      local short, long, coupler = world["Strip 3"][1], world["Strip 5"][1], world["Strip 7"][1]
      assert_at({ -3, 0 }, end_of(short, -1))
      assert_at(end_of(short, 1), end_of(coupler, -3))
      assert_at(end_of(long, -2), end_of(coupler, 3))
      assert_at({ 3, -2 }, end_of(long, 2))
      turned, crank = turned + wrapped(short["@rotation"] - crank), short["@rotation"]
      local rises = wrapped(long["@rotation"] - rocker) > 0
      swings, way, rocker = swings + (way ~= nil and way ~= rises and 1 or 0), rises, long["@rotation"]
      least, most = math.min(least, wrapped(rocker + 90)), math.max(most, wrapped(rocker + 90))
    end
    assert.near(-495, turned, 5) -- 5.5 seconds at 90 degrees a second
    -- By the law of cosines, where the crank and the coupler lie in line.
    local function extreme(reach) return math.deg(math.acos((40 + 16 - reach ^ 2) / (8 * math.sqrt(40)))) end
    assert.near(extreme(8) - extreme(4), most - least, 3)
    assert.equal(3, swings)
  end)

  it("goes back to the build at Stop, and cheers it only once", function()
    local folder <close> = with_rocker()
    local before = folder:read("data/builds/bench 1.json")
    local world = play(folder, press(press(hand(), "Play"):wait(50), "Play"):wait(20))
    local crank = world["Strip 3"][1]
    assert.same({ { -3, 1 }, 90, {} }, { crank["@position"], crank["@rotation"], world.log })
    assert.equal(before, folder:read("data/builds/bench 1.json"))
  end)

  for number, puzzle in ipairs {
    { name = "Rocker", joints = 6, driven = "Strip 3" },
    { name = "Big wheel", joints = 10, driven = "Strip 7" },
    { name = "Oil pump", joints = 15, driven = "Flywheel" },
  } do
    it("has " .. puzzle.name .. " solved with the mouse, last part first and each strip end for end", function()
      local folder <close> = harness.folder()
      local file = ("%s/puzzles/%s.json"):format(GAME, puzzle.name:lower():gsub(" ", "-"))
      local plan = json.decode(harness.read(file)).commands
      local by, almost = press(hand(), puzzle.name), nil
      for i = #plan, 1, -1 do
        local part = plan[i]
        almost = by.tick
        press(by, part.script):move(0, 0):wheel((part.rotation + (part.script:find("^Strip") and 180 or 0)) // 15)
        by:click(part.position[1] + 0.2, part.position[2] - 0.1)
      end
      assert.same({}, run(folder, almost, by:timeline(), "--data=other").log)
      assert.same({ puzzle.name .. " is complete" }, play(folder, by).log)
      assert.same({ #plan, puzzle.joints }, tally(folder, "bench " .. number))
      assert.is_true(json.decode(folder:read("data/profile.json")).variables["solved" .. number])

      local worlds = watch(folder, 160, 2)
      local from, to = worlds[1][puzzle.driven][1], worlds[2][puzzle.driven][1]
      assert.near(120, wrapped(to["@rotation"] - from["@rotation"]), 5)
    end)
  end

  it("refuses what is off the board, a taken hole and a twin, and keeps clicks on the tray out of the world", function()
    local folder <close> = harness.folder()
    local by = press(hand(), "Strip 5"):click(0, 0):click(0, 0):click(9, 0):key("R"):click(0, 0)
    local world = play(folder, press(by, "Pin"):click(0, 0):click(0.2, 0):press(120, 30):press(5, 300))
    assert.same({ 2, 1, 3 }, { #world["Strip 5"], #world.Pin, world.parts })
  end)

  it("swaps the movement, deletes, and clears in one step", function()
    local folder <close> = harness.folder()
    local by = press(press(hand(), "Movement"), "Pin"):click(0.25, 1.5)
    press(by, "Movement"):click(3.5, -3):click(5, 0):right():click(5, 1.5)
    local pins = play(folder, press(press(press(by, "Delete"), "Clear"), "Undo")).Pin
    assert.same({ 2, { 0.25, 1.5 }, { 3.5, 1.5 } }, { #pins, pins[1]["@position"], pins[2]["@position"] })
  end)

  it("exports a build, and imports it into free play part by part", function()
    local folder <close> = with_rocker()
    local by = press(press(press(hand(), "Export"), "Free play"), "Import"):wait(20)
    assert.equal(3, play(folder, by).parts)
    assert.same({ 7, 6 }, tally(folder, "export"))

    local other <close> = with_rocker()
    assert.equal(7, play(other, by:wait(60)).parts)
    assert.equal(other:read("data/builds/bench 1.json"), other:read("data/builds/bench 0.json"))
  end)

  it("asks before an import replaces a build, and keeps that if the file is damaged", function()
    local folder <close> = with_rocker()
    folder:write("data/builds/export.json", folder:read("data/builds/bench 1.json"):sub(1, 300))
    assert.equal(7, play(folder, press(hand():click(0, 2), "Import"):key("Delete"):key("Escape"):wait(20)).parts)
    local by = press(hand(), "Import"):key("Down"):key("Return"):wait(5)
    folder:write("input.txt", by:timeline())
    local result = folder:ondo("run", GAME, "--headless", "--ticks", by.tick, "--timeline=input.txt", "--data=data")
    harness.assert_contains(result.err, "export.json")
    assert.same({ 7, 6 }, tally(folder, "bench 1"))
  end)

  it("shows a plan on blue paper until its part is there, and a green banner once all are", function()
    local function colors(ticks)
      local folder <close> = harness.folder()
      run(folder, ticks, WIN .. "240 mouse move 1100 600\n240 mouse right down\n", "--screenshot=shot.png")
      local shot = picture.from_png(folder, "shot.png")
      local function strongest(x, y)
        local red, green, blue = shot:at(x, y):match("(..)(..)(..)")
        return blue > green and "blue" or green > red and "green" or "red"
      end
      return { strongest(784, 288), strongest(330, 86) }
    end
    assert.same({ "blue", "blue" }, colors(1))
    assert.same({ "green", "green" }, colors(400))
  end)

  it("makes sound", function()
    local folder <close> = harness.folder { ["input.txt"] = WIN }
    local peak = sound.peak_of_game(folder, GAME, "--ticks=24", "--timeline=input.txt")
    assert.is_true(peak > 1000 and peak < 32767, "the loudest sample is " .. peak)
  end)
end)
