local harness = require "support.harness"

local contains = harness.assert_contains

local GAME = [[
Profile.runs = 0
Var.speed, Var.name = 5, ""
On.Ready().Do(Profile.runs.Increment(), Debug.Log(Game.Arg.word, Profile.runs, Save.Exists("a"), math.random(1e6)))
On.Input("Move").Do(Transform.Move(Input.Value(), Var.speed * Random.Range(1, 2)))
On.Input("Jump").IsPressed().Do(Input.ReadText(Var.name, 9), Save.Write("a"))
On.Mouse("Click").Do(Debug.Log(Mouse.Position()), Save.Load("a"))
On.Mouse("Wheel").Do(Wait(0.05), Debug.Log("wheel"))
When.Quit().Do(Debug.Log(Time.Tick(), Transform.Position(), Var.name))
]]

local TIMELINE = [[
2 mouse wheel 0.5
3 pad 4 connect
8 pad 4 leftx -0.3333333333333333
9 key K down
10 text Zoë
11 key Return down
14 mouse move 0.1 700
14 mouse left down
16 key D down
18 focus lost
19 pad 4 disconnect
]]

local function run(folder, ...) return folder:ondo("run", ".", "--headless", "--hash", ...) end

local function recorded(...)
  local folder = harness.folder {
    ["main.lua"] = GAME,
    ["timeline.txt"] = TIMELINE,
    ["data/profile.json"] = '{ "format": 1, "variables": { "runs": 6 } }',
    ["data/bindings.json"] = '{ "Jump": ["key:K"] }',
  }
  local result = run(folder, "--ticks", 25, "--timeline", "timeline.txt", "--seed", 77, "--set", "word=hé\255",
    "--data", "data", "--record", "r.json", ...)
  assert.same({ "", 0 }, { result.err, result.status })
  return folder, result
end

describe("a replay", function()
  it("repeats a run from its seed, arguments, data folder and input, and touches no file", function()
    local folder <close>, original = recorded()
    assert.matches("^hé\2557false%d+\nwheel\n%(0.1, 700%)\n22%(.*%)Zoë\nhash", original.out)
    local profile = folder:read("data/profile.json")
    assert.same(original, run(folder, "--replay", "r.json"))
    assert.same(original, run(folder, "--replay", "r.json", "--data", "data", "--no-batch"))
    assert.equal(profile, folder:read("data/profile.json"))
  end)

  it("holds the slots that the run found, and the save that it began from", function()
    local folder <close> = recorded("--save", "s.json")
    folder:write("click.txt", "24 mouse left down")
    local original = run(folder, "--ticks", 4, "--load", "s.json", "--timeline", "click.txt", "--data", "data",
      "--set", "word=x",
      "--record", "r.json")
    assert.matches("\n13%(.*%)Zoë\n", original.out)
    assert(os.remove(folder.path .. "/s.json") and os.remove(folder.path .. "/data/saves/a.json"))
    assert.same(original, run(folder, "--replay", "r.json"))
  end)

  it("holds reloads", function()
    local folder <close> = harness.folder {
      ["main.lua"] = "On.Update().Do(Debug.Log(1))", ["b.lua"] = "On.Update().Do(Debug.Log(2))", t = "2 reload b.lua" }
    local original = run(folder, "--ticks", 2, "--timeline", "t", "--record", "r.json")
    assert.matches("^1\n2\n", original.out)
    assert.same(original, run(folder, "--replay", "r.json"))
  end)

  it("finds a reload's file from any folder, also after the game has moved", function()
    local folder <close> = harness.folder { ["a/game/main.lua"] = "On.Update().Do(Debug.Log(1))",
      ["a/edits/b.lua"] = "On.Update().Do(Debug.Log(2))", ["a/edits/t"] = "2 reload b.lua" }
    folder:ondo("run", "a/game", "--headless", "--ticks", 2, "--timeline", "a/edits/t", "--record", "r.json")
    assert(os.rename(folder.path .. "/a", folder.path .. "/moved"))
    assert.same({ out = "1\n2\n", err = "", status = 0 },
      folder:ondo("run", "moved/game/main.lua", "--headless", "--replay", "r.json"))
  end)

  it("stops at --ticks, and says that it overrules other options", function()
    local folder <close> = recorded()
    local result = run(folder, "--replay", "r.json", "--ticks", 2, "--seed", 1, "--timeline", "timeline.txt")
    assert.same({ "2(0, 0)", 0 }, { harness.lines(result.out)[2], result.status })
    contains(result.err, "r.json: note: a replay has its own seed")
    contains(result.err, "timeline.txt: note: a replay has its own input")
  end)

  for _, edit in ipairs {
    { "a variable's default", "Var.name = 5", "Var.name = 6", tick = 8 },
    { "a literal into a variable", "Range%(1, 2%)%)%)", "Range(1, Var.most))) Var.most = 3", tick = 8 },
    { "a constant", "Range%(1, 2%)", "Range(1, 2.0000001)", tick = 8 },
    { "only when it logs", "Wait%(0.05%)", "Wait(0.1)", tick = 5 },
  } do
    it("names the first tick that differs after a change of " .. edit[1], function()
      local folder <close> = recorded()
      folder:write("main.lua", (GAME:gsub(edit[2], edit[3])))
      local result = run(folder, "--replay", "r.json")
      assert.equal(1, result.status)
      assert.equal(("r.json: error: tick %d is the first that differs from the recorded run; has the game changed?\n")
        :format(edit.tick), result.err)
    end)
  end

  it("does not mind an edit that changes nothing", function()
    local folder <close> = recorded()
    folder:write("main.lua", "-- A comment.\nScript('Unused') On.After(99).Do(Wait(1), Game.Quit())\n" .. GAME)
    local result = run(folder, "--replay", "r.json")
    assert.same({ "", 0 }, { result.err, result.status })
  end)

  it("may have a byte order mark and CRLF", function()
    local folder <close>, original = recorded()
    folder:write("r.json", "\239\187\191" .. folder:read("r.json"):gsub("\n", "\r\n"))
    assert.same(original, run(folder, "--replay", "r.json"))
  end)

  local function replace(old, new) return function(text) return (text:gsub(old, new, 1)) end end
  for _, refusal in ipairs {
    { "it is empty", function() return "" end },
    { "it is truncated", function(text) return text:sub(1, #text - 40) end },
    { "it is not valid JSON", function() return "3 key Space down" end },
    { "it is UTF-16 text", function(text) return "\255\254" .. text:gsub(".", "%0\0") end },
    { "it is not an Ondo replay", function() return "[]" end },
    { "it is a save, not a replay", replace('"replay"', '"save"') },
    { "it has a format newer than this Ondo's 1", replace('"format": 1', '"format": 2') },
    { 'it is damaged: its "checks" do not match its "steps"', replace('"steps": 25', '"steps": 26') },
    { 'it is damaged: one of its "events" is impossible or out of order', replace('"step": 1,', '"step": 9,') },
    { 'it is damaged: one of its "events" is impossible', replace('"mouse wheel"', '"mouse button"') },
    { 'it is damaged: one of its "events"', replace('"mouse wheel"', '"rewind", "to": 2') },
  } do
    it("is refused because " .. refusal[1], function()
      local folder <close> = recorded()
      folder:write("r.json", refusal[2](folder:read("r.json")))
      local result = run(folder, "--replay", "r.json")
      assert.same({ "", 1, 1 }, { result.out, result.status, #harness.lines(result.err) })
      contains(result.err, ": error: this replay cannot be played: " .. refusal[1])
    end)
  end
end)
