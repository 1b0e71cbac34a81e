-- The files of builds: slots, replays, bad input, and random builds.
local dice = require "support.dice"
local harness = require "support.harness"
local property = require "support.property"

local PARTS = [[
Script("Strip", function()
  Var.size, Var.marks = 1, List("number", 2)
  Socket("left", "hole", { at = Vector2(-1, 0) })
  Socket("right", "pin", { at = Vector2(1, 0) })
  Build.Part("size", "marks")
end)
Script("Motor", function()
  Capacity(1)
  Build.Part()
end)
Script("Lamp", function() end)
]]

local function file(...)
  local commands = table.concat({ ... }, ",\n")
  return ('{"ondo": "build", "format": 1, "dimensions": 2, "commands": [\n%s\n]}\n'):format(commands)
end

local function place(id, more, script)
  return ('{"do": "place", "id": %s, "script": "%s"%s}'):format(id, script or "Strip", more and ", " .. more or "")
end

local function join(id, socket, other, other_socket, more, kind)
  return ('{"do": "join", "kind": "%s", "id": %s, "socket": "%s", "other": %s, "otherSocket": "%s"%s}')
    :format(kind or "hinge", id, socket, other, other_socket, more and ", " .. more or "")
end

local PAIR = file(place(1), place(2, '"position": [1, 1], "rotation": 90'), join(2, "left", 1, "right", '"speed": 5'))

local function run(folder, ...) return folder:ondo("run", ".", "--headless", "--data", "data", "--ticks", 2, ...) end

describe("a build's slot", function()
  local AUTOSAVING = PARTS .. [[
On.Ready().Do(If(Build.Exists("auto")).Then(Build.Load("auto")), Wait(0),
  History.Record("place").Do(Prefab.Instantiate("Strip").At(Vector2(Object.Count("Strip"), 0))))
When.HistoryRecorded().Do(Build.Save("auto"))
When.Quit().Do(ForEach("Strip").Do(Debug.Log(Build.PartId(Loop.Item()), Loop.Item().Position())))]]

  it("carries an autosave from run to run, with its ids", function()
    local folder <close> = harness.folder { ["main.lua"] = AUTOSAVING }
    assert.same({ out = "2(0, 0)\n", err = "", status = 0 }, run(folder))
    assert.equal("2(0, 0)\n4(1, 0)\n", run(folder).out)
    assert.equal("2(0, 0)\n4(1, 0)\n7(2, 0)\n", run(folder).out)
  end)

  it("is held by a replay, which writes none", function()
    local folder <close> = harness.folder { ["main.lua"] = AUTOSAVING, ["data/builds/auto.json"] = PAIR }
    local recorded = run(folder, "--record", "run.json")
    assert.equal(3, #harness.lines(recorded.out))
    folder:write("data/builds/auto.json", file())
    assert.same({ out = recorded.out, err = "", status = 0 }, run(folder, "--replay", "run.json"))
    assert.equal(file(), folder:read("data/builds/auto.json"))
  end)

  it("is copied before an autosave replaces what was refused", function()
    local newer = PAIR:gsub('"format": 1', '"format": 2')
    local folder <close> = harness.folder { ["main.lua"] = AUTOSAVING, ["data/builds/auto.json"] = newer }
    local result = run(folder)
    assert.equal(1, result.status)
    harness.assert_contains(result.err, "data/builds/auto.json: error: this build is not loaded: it is in format 2")
    assert.equal(newer, folder:read("data/builds/refused/auto.1.json"))
    harness.assert_contains(folder:read("data/builds/auto.json"), '"format": 1')
  end)

  it("gets the whole build from When.Quit in the middle of a load", function()
    local folder <close> = harness.folder {
      ["main.lua"] = PARTS .. 'On.Ready().Do(Build.LoadFile("pair.json").Every(9)) When.Quit().Do(Build.Save("last"))',
      ["pair.json"] = PAIR,
    }
    assert.same({ out = "", err = "", status = 0 }, run(folder))
    harness.assert_contains(folder:read("data/builds/last.json"), '"angle": 90, "speed": 5, "torque": 1000}')
  end)
end)

describe("a save in the middle of a load", function()
  it("leaves a sound world, whatever number an editor puts in the cells of builds", function()
    local folder <close> = harness.folder {
      ["main.lua"] = PARTS .. [[
On.Ready().Do(Build.LoadFile("pair.json").Every(0.05), Target.LoadFile("pair.json"), Build.Remember())
On.Update().Do(Debug.Log(Build.Progress().AtLeast(0), Build.Progress().AtMost(1), Target.Count()), Build.Save(1))]],
      ["pair.json"] = PAIR,
    }
    run(folder, "--save", "save.json")
    local save = folder:read("save.json"):gsub('"checksum": "%x+",', "")
    for field in ("build.id_offset build.done build.interval build.delay part.id verb seconds"):gmatch("%S+") do
      for _, number in ipairs { '"nan"', '"inf"', '"-inf"', "-1", "0.5", "1e300" } do
        local cell = '("name": "@' .. field .. '", "type": "number", )[^}]*'
        local edited, count = save:gsub(cell, '%1"all": ' .. number)
        assert.equal(1, count, field)
        folder:write("edited.json", edited)
        local result = run(folder, "--load", "edited.json")
        assert.equal("truetrue2\ntruetrue2\n", result.out, field .. " " .. number)
        assert.is_true(result.status <= 1, result.err)
      end
    end
  end)
end)

describe("a file of a build or a target", function()
  --- Tries each file as both, on top of a sound build, a target and a step, which must all stay.
  local function causes_of(texts)
    local folder <close> = harness.folder { ["pair.json"] = PAIR }
    for index, text in ipairs(texts) do folder:write(index .. ".json", text) end
    folder:write("main.lua", PARTS .. ([[
Var.moves = 0
On.Ready().Do(Build.LoadFile("pair.json"), Target.Capture(), Build.Save("before"), Wait(0),
  History.Record("step").Do(Var.moves.Increment()), Var.first.Set(Object.First("Strip")),
  For(%d).Do(Build.LoadFile(Text(Loop.Index(), ".json")), Target.LoadFile(Text(Loop.Index(), ".json")), Wait(0)),
  Debug.Log(Var.first.Exists(), History.CanUndo(), Target.IsComplete()), Build.Save("after"), Game.Quit())
When.BuildRefused().Do(Debug.Log(Build.Cause()))]]):format(#texts))
    local result = folder:ondo("run", ".", "--headless", "--data", "data")
    local lines, causes = harness.lines(result.out), {}
    assert.same({ 0, 2 * #texts + 1, "truetruetrue" }, { result.status, #lines, lines[#lines] })
    assert.equal(folder:read("data/builds/before.json"), folder:read("data/builds/after.json"))
    for index = 1, #texts do
      assert.equal(lines[2 * index - 1], lines[2 * index])
      causes[index] = assert(lines[2 * index]:match("^" .. index .. "%.json: (.*)"))
    end
    return causes, result.err
  end

  it("is refused with the cause, and nothing changes", function()
    local a, b = place(1), place(2)
    local rows = {
      { "", "it is empty" },
      { "[]", "it is not a build" },
      { '{"ondo": "save", "format": 1}', "it is not a build" },
      { '{"ondo": "build"}', "it has no format number" },
      { '{"ondo": "build", "format": 2}', "it is in format 2, from a newer Ondo; this one reads up to 1" },
      { '{"ondo": "build", "format": 1, "dimensions": 3}', '"dimensions" must be 2, as in this game' },
      { '{"ondo": "build", "format": 1, "dimensions": 2}', 'it has no list of "commands"' },
      { file(a, ""), "line 4: it is not valid JSON: " },
      { file(a .. "] [" .. b), "line 2: it is not valid JSON: " },
      { file(a .. b), "line 2: it is not valid JSON: " },
      { file(a) .. "x", "line 4: it is not valid JSON: " },
      { (file(a):gsub('"format"', '"commands": [], %0')), "line 1: it is not valid JSON: duplicate" },
      { file(a, "7"), 'command 2: "do" must be "place" or "join"' },
      { file(a, place(2, nil, "Strop")), "command 2: there is no part 'Strop'; did you mean 'Strip'?" },
      { file(place(1, nil, "Lamp")), "command 1: there is no part 'Lamp'" },
      { file('{"do": "place", "id": 1}'), 'command 1: "script" must be a name' },
      { file(a, b, a), "command 3: the id 1 is taken, by command 1" },
      { file(place(1.5)), 'command 1: "id" must be a whole number from 1 to 1e+15' },
      { file(place(1, '"postion": [0, 0]')), [[command 1: a part has no "postion"; did you mean 'position'?]] },
      { file(place(1, '"position": [0, 0, 0]')), 'command 1: "position" must be a list of 2 finite numbers' },
      { file(place(1, '"rotation": "nan"')), 'command 1: "rotation" must be a finite number' },
      { file(place(1, '"rotation": NaN')), "line 2: it is not valid JSON: " },
      { file(a, place(2, '"rotation": 1e999')), "line 3: a number is too large: " },
      { file(place(1, '"disabled": 1')), 'command 1: "disabled" must be true or false' },
      { file(place(1, '"variables": [1]')), 'command 1: "variables" must be an object of values by name' },
      { file(place(1, '"variables": {"size": true}')), "command 1: the variable 'size' must be of the type number" },
      { file(place(1, '"variables": {"size": "inf"}')), "command 1: the variable 'size' must be finite" },
      { file(place(1, '"variables": {"marks": [1, 2, 3]}')), "command 1: the list 'marks' has room for 2 items" },
      { file(place(1, nil, "Motor"), place(2, nil, "Motor")),
        "command 2: that is one 'Motor' more than its Capacity(1)" },
      { file(a, join(1, "left", 9, "right")), "command 2: no part with the id 9 has been placed" },
      { file(a, join(1, "left", 2, "right"), b), "command 2: no part with the id 2 has been placed" },
      { file(a, b, join(1, "lefft", 2, "right")), "command 3: 'Strip' has no socket 'lefft'; did you mean 'left'?" },
      { file(a, b, join(1, "left", 2, "left")), "command 3: the sockets 'left' and 'left' do not fit" },
      { file(a, join(1, "left", 1, "right")), "command 2: a part cannot be joined to itself" },
      { file(a, b, place(3), join(1, "left", 2, "right"), join(3, "left", 2, "right")),
        "command 5: the socket 'right' of part 2 has a joint already" },
      { file(a, b, join(1, "left", 2, "right", nil, "weld")), 'command 3: "kind" must be "fixed", "hinge" or' },
      { file(a, b, join(1, "left", 2, "right", '"speed": 1', "fixed")), 'command 3: a fixed joint has no "speed"' },
      { file(a, b, join(1, "left", 2, "right", '"max": "inf"')), 'command 3: "max" must be a finite number' },
    }
    local texts = {}
    for index, row in ipairs(rows) do texts[index] = row[1] end
    local causes, err = causes_of(texts)
    for index, row in ipairs(rows) do assert.equal(row[2], causes[index]:sub(1, #row[2])) end
    harness.assert_contains(err, "14.json: warning: this build is not loaded: command 2: there is no part 'Strop'")
    harness.assert_contains(err, "23.json:3: warning: this target is not loaded: a number is too large")
  end)

  it("is refused as cut short, wherever it ends", function()
    local texts = {}
    for size = 1, #PAIR - 2 do texts[size] = PAIR:sub(1, size) end
    for size, cause in ipairs((causes_of(texts))) do
      assert.equal("its end is missing", (cause:gsub("^line %d+: ", "")), texts[size])
    end
  end)

  it("may have a byte order mark, CRLF, members of its own, and a variable that is no longer kept", function()
    local windows = "\xef\xbb\xbf" .. PAIR:gsub("\n", "\r\n"):gsub('"rotation"', '"variables": {"age": 3}, %0')
      :gsub('"format"', [[
        "notes": {"commands": [1, "]\", {"]}, %0]])
    local folder <close> = harness.folder {
      ["main.lua"] = PARTS .. [[
On.Ready().Do(Build.LoadFile("pair.json"), Build.Save(1), Build.LoadFile("windows.json").Every(0.01), Build.Save(2),
  Target.LoadFile("windows.json"))
When.TargetComplete().Do(Debug.Log("complete"))]],
      ["pair.json"] = PAIR,
      ["windows.json"] = windows,
    }
    local result = run(folder)
    assert.same({ "complete\n", 0 }, { result.out, result.status })
    harness.assert_contains(result.err, "windows.json: note: command 2: 'Strip' keeps no variable 'age'")
    assert.equal(folder:read("data/builds/1.json"), folder:read("data/builds/2.json"))
  end)
end)

describe("a random build", function()
  local RANDOM_PARTS = [[
Game { space = "%dd" }
for _, name in ipairs { "Strip", "Plate" } do
  Script(name, function()
    Tag("Part")
    Var.number, Var.text = 0, ""
    Build.Part("number", "text")
    if name == "Strip" then Build.Symmetry(180) end
    for i = 1, 3 do Socket("s" .. i, "stud", { at = Vector2(i, 0), rotation = i * 10 }) end
  end)
end
Socket.Fits("stud", "stud")
]]

  local function awkward()
    return dice.pick { "0", "-0.0", "0.1", "1e-300", "1e22", "2^53 + 2", ("%a"):format(math.random() * 200 - 100) }
  end
  local function vector(dimensions, number)
    return ("Vector%d(%s)"):format(dimensions, table.concat(dice.several(dimensions, dimensions, number), ", "))
  end
  local function angle() return math.random() * 720 - 360 end
  local function rotation(dimensions)
    return dimensions == 2 and angle() or ("Rotation(%s, %s, %s)"):format(angle(), angle(), angle())
  end

  local OPTIONS = { Fixed = "breakForce breakTorque", Hinge = "breakForce max speed torque" }
  OPTIONS.Configurable = "breakTorque max stiffness damping rest"

  local function random_joint(dimensions, own, other)
    local kind, options = dice.pick { "Fixed", "Hinge", "Configurable" }, {}
    local function maybe(name, value) options[#options + 1] = dice.chance(0.5) and name .. " = " .. value or nil end
    for name in OPTIONS[kind]:gmatch("%S+") do maybe(name, dice.pick { 0, math.random() * 90, "1 / 3" }) end
    maybe("collide", "true")
    if kind ~= "Fixed" then maybe("min", -math.random() * 90) end
    if kind == "Configurable" then
      maybe("turns", "true")
      maybe("axis", vector(dimensions, awkward))
    end
    return ('GVar.p%d.Do(Joint.%s("s%d", GVar.p%d, "s%d", { %s }))')
      :format(own.part, kind, own.socket, other.part, other.socket, table.concat(options, ", "))
  end

  --- All that scripts can see of the build, so that a member which both ways leave out is noticed too.
  local DESCRIBE = [[
local words = { Build.PartId(), Object.Self(), Transform.Position(), Transform.Rotation(), Transform.Scale(),
  Loop.Item().Var.number, Loop.Item().Var.text }
for _, s in ipairs { "s1", "s2", "s3" } do
  words[#words + 1] = { " ", Joint.Kind(s), Joint.IsHolder(s), Build.PartId(Socket.Partner(s)),
    Socket.PartnerSocket(s) }
  for option in ("breakForce breakTorque collide min max speed torque stiffness damping rest turns axisX axisY axisZ")
    :gmatch("%S+") do
    words[#words + 1] = { " ", Joint.Option(s, option) }
  end
end
local describe = ForEach("Part").Do(Loop.Item().Do(Debug.Log(words)))
]]

  local function random_build()
    local dimensions, ends = math.random(2, 3), {}
    local blocks = dice.several(1, 25, function(part)
      for socket = 1, 3 do ends[#ends + 1] = { part = part, socket = socket } end
      return ("Prefab.Instantiate(%q).At(%s).With { number = %s, text = %q }.Into(GVar.p%d),\n"):format(
        dice.pick { "Strip", "Plate" }, vector(dimensions, awkward), awkward(),
        dice.pick { "", 'é"],\\', "\xff" }, part)
        .. ("GVar.p%d.Do(Transform.SetRotation(%s), Transform.SetScale(%s))")
        :format(part, rotation(dimensions), dice.pick { "1", vector(dimensions, angle) })
    end)
    ends = dice.shuffled(ends)
    for i = 2, #ends, 3 do
      if ends[i].part ~= ends[i - 1].part then blocks[#blocks + 1] = random_joint(dimensions, ends[i], ends[i - 1]) end
    end
    if #ends > 3 then blocks[#blocks + 1] = "Object.Destroy(GVar.p2)" end
    return RANDOM_PARTS:format(dimensions) .. DESCRIBE .. ([[
if Game.Arg.every then
  On.Ready().Do(For(7).Do(Prefab.Instantiate("Plate")), Build.Load("first").Every(Game.Arg.every), Build.Save("loaded"))
else
  On.Ready().Do(%s, Build.Save("first"), Wait(0), Build.Save("second"))
end
When.Quit().Do(describe)]]):format(table.concat(blocks, ",\n"))
  end

  local function described(folder, ...)
    local result = run(folder, ...)
    result.out = harness.lines(result.out)
    table.sort(result.out)
    return result
  end

  it("exports, loads and exports to the same bytes", function()
    for seed = 1, 25 do
      math.randomseed(seed)
      local folder <close> = harness.folder { ["main.lua"] = random_build() }
      local built = described(folder)
      assert.same({ 0, "" }, { built.status, built.err }, "seed " .. seed)
      assert.same(built, described(folder, "--set", "every=" .. dice.pick { 0, 0.001 }), "seed " .. seed)
      local first = folder:read("data/builds/first.json")
      assert.equal(first, folder:read("data/builds/second.json"), "seed " .. seed)
      assert.equal(first, folder:read("data/builds/loaded.json"), "seed " .. seed)
    end
  end)

  --- Parts are crowded, so that each fits several places and the first that it finds is often another's only one.
  local function random_puzzle()
    local dimensions = math.random(2, 3)
    local poses = { rotation(dimensions), rotation(dimensions) }
    local parts = dice.several(1, 30, function()
      local at = vector(dimensions, function() return math.random() * 0.4 + 0.2 end)
      return { script = dice.pick { "Strip", "Plate" }, at = at, pose = dice.pick(poses) }
    end)
    local model, attempt, expected = {}, {}, {}
    local function put(part, offset, turn)
      -- Snapping turns about the part's own axis, in 2D and 3D.
      return ('Prefab.Instantiate(%q).Into(Local.new), GVar.jig.Do(Transform.SetRotation(%s)), Local.new.Do('
        .. 'Socket.Snap("own", GVar.jig, "own", %s), Transform.SetPosition(%s + %s))')
        :format(part.script, part.pose, turn, part.at, offset)
    end
    for index, part in ipairs(dice.shuffled(parts)) do
      local turn = math.random() * 9 - 4.5 .. " + " .. (part.script == "Strip" and dice.pick { 0, 180 } or 360)
      model[index] = put(parts[index], vector(dimensions, function() return 0 end), 0)
      attempt[index] = put(part, vector(dimensions, function() return dice.pick { -0.057, 0.057 } end), turn)
      expected[index] = "correct " .. index
    end
    expected[#expected + 1] = "complete " .. #parts
    local source = RANDOM_PARTS:format(dimensions):gsub('Tag%("Part"%)', '%0 Socket("own", "stud")') .. ([[
Script("Jig", function() Socket("own", "stud") end)
On.Ready().Do(Prefab.Instantiate("Jig").Into(GVar.jig), %s, Target.Capture(), Wait(0),
  ForEach("Part").Do(Object.Destroy(Loop.Item())), Wait(0), %s)
local building = If(Time.Tick().Above(0))
When.PartCorrect().Do(building.Then(Debug.Log("correct ", Target.CorrectCount())))
When.TargetComplete().Do(building.Then(Debug.Log("complete ", Time.Tick() - 1)))]])
      :format(table.concat(model, ",\n"), table.concat(attempt, ", Wait(0),\n"))
    return { source = source, ticks = #parts + 2, expected = expected }
  end

  it("completes its model in any order, with each part a little off", function() property.check(25, random_puzzle) end)
end)
