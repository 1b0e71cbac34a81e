local harness = require "support.harness"
local lfs = require "lfs"

local contains, names_in = harness.assert_contains, harness.names_in

local COUNTER = [[
Game { id = "counter" }
Var.n, GVar.name = 0, "Zoë"
Script("Dot")
On.Update().Do(Var.n.Add(0.1), Prefab.Instantiate("Dot"))
When.Loaded().Do(Debug.Log("loaded ", Var.n, " ", GVar.name, " ", Object.Count("Dot")))
When.Quit().Do(Debug.Log("quit ", Time.Tick(), " ", Var.n))
]]

local function run(folder, ...) return folder:ondo("run", ".", "--headless", ...) end

local function with_a_save(source)
  local folder = harness.folder { ["main.lua"] = source or COUNTER }
  assert.equal(0, run(folder, "--ticks", 3, "--save", "s.json").status)
  return folder, folder:read("s.json")
end

describe("--save and --load", function()
  it("go on where the run stopped, with the same hash", function()
    local folder <close> = with_a_save()
    local whole = run(folder, "--ticks", 5, "--hash")
    assert.matches("^quit 5 0.5\nhash %x+\n$", whole.out)
    assert.same({ out = "loaded 0.3 Zoë 3\n" .. whole.out, err = "", status = 0 },
      run(folder, "--ticks", 2, "--load", "s.json", "--hash"))
    assert.not_equal(whole.out:match("hash.*"), run(folder, "--ticks", 4, "--hash").out:match("hash.*"))
  end)

  it("do not quit again after a save of the last tick", function()
    local folder <close> = with_a_save("On.After(0.05).Do(Game.Quit()) On.Update().Do(Debug.Log(Time.Tick()))")
    assert.equal("4\n5\n", run(folder, "--ticks", 2, "--load", "s.json").out)
  end)

  it("keep every value in an edited game, and note what is dropped", function()
    local folder <close> = with_a_save()
    folder:write("main.lua", [[
      Game { id = "counter" }
      GVar.name, Var.fresh = "Ann", 4
      StateMachine("M").State("A").Enter(Debug.Log("enter"))
      On.Ready().Do(Debug.Log("ready"))
      When.Loaded().Do(Debug.Log(GVar.name, Var.fresh))]])
    local result = run(folder, "--ticks", 1, "--load", "s.json")
    assert.same({ "enter\nZoë4\n", 0 }, { result.out, result.status })
    contains(result.err, "main.lua: note: Var.n of 'Main' is gone")
    contains(result.err, "main.lua: note: the script 'Dot' is gone, and its 3 objects are dropped")
  end)

  it("go on exactly, whatever is drawn and whoever hears of the load or of a reload", function()
    local folder <close> = harness.folder { t = "3 reload edited.lua", ["main.lua"] = [[
      Var.n = 0
      Draw.Circle { radius = Random.Range(1, 2) }
      Draw.Text { text = Call(function(self) self.Var.n = self.Var.n + 1 return 1 end).Returns("number") }
      On.Update().Do(Debug.Log(Random.Int(1, 1000), " ", Var.n))
      When.Loaded().Do(Debug.Log("~"))
      When.Reloaded().Do(Debug.Log("~"))]] }
    folder:write("edited.lua", folder:read("main.lua") .. "\n-- A comment.")
    local whole, before = run(folder, "--ticks", 4, "--hash").out, run(folder, "--ticks", 2, "--save", "s.json").out
    local expected = "~\n" .. whole:sub(#before + 1)
    assert.equal(expected, run(folder, "--ticks", 2, "--load", "s.json", "--hash").out)
    assert.equal(before .. expected, run(folder, "--ticks", 4, "--timeline", "t", "--hash").out)
  end)

  it("have a hash that leaves out what is only drawn", function()
    local folder <close> = harness.folder { ["main.lua"] = "Draw.Circle { radius = Time.Tick() * Game.Arg.size }" }
    local small = run(folder, "--ticks", 1, "--hash", "--set", "size=2")
    assert.same({ out = small.out:match("^hash %x+\n"), err = "", status = 0 },
      run(folder, "--ticks", 1, "--hash", "--set", "size=3"))
    folder:write("main.lua", "Draw.Box {} Draw.Text { text = Time.Tick() } Draw.Circle { visible = Time.IsPaused() }")
    assert.same(small, run(folder, "--ticks", 1, "--hash"))
  end)

  local OUTSIDE = [[
    Var.n, Profile.best = 0, 0
    Input.Button("Unheard", "key:U")
    local change = { Var.n.Set(1), Profile.best.Set(Game.Arg.best or 0) }
    On.Ready().Do(History.Record("").Do(change), If(Var.n.Is(Game.Arg.forget or 0)).Then(History.Clear()))]]
  for what, options in pairs {
    ["the profile"] = { "--set", "best=7" },
    ["the undo history"] = { "--set", "forget=1" },
    ["the controls that are down"] = { "--timeline", "held.txt" },
  } do
    it("leave out " .. what .. ", as the hash does", function()
      local folder <close> = harness.folder { ["main.lua"] = OUTSIDE, ["held.txt"] = "1 key U down" }
      local plain = run(folder, "--ticks", 2, "--hash", "--save", "plain.json")
      assert.matches("^hash %x+\n$", plain.out)
      assert.same(plain, run(folder, "--ticks", 2, "--hash", "--save", "other.json", table.unpack(options)))
      -- The heading tells games apart by their arguments too.
      local function state_in(name) return assert(folder:read(name):match('"world".*')) end
      assert.equal(state_in("plain.json"), state_in("other.json"))
    end)
  end

  it("hold the world as it was before When.Quit", function()
    local folder <close> = with_a_save("Var.n = 1 When.Quit().Do(Debug.Log(Var.n), Var.n.Set(2))")
    assert.equal("1\n", run(folder, "--ticks", 0, "--load", "s.json").out)
  end)

  it("skip the timeline's events of ticks that are past", function()
    local folder <close> = with_a_save('On.Input("Jump").Do(Debug.Log(Time.Tick()))')
    folder:write("t.txt", "2 reload absent.lua\n3 key Space down\n5 key Space down\n6 key Space up")
    assert.same({ out = "5\n", err = "", status = 0 },
      run(folder, "--ticks", 3, "--load", "s.json", "--timeline", "t.txt"))
  end)

  it("skip a pad's past presses, but not its connection", function()
    local folder <close> = with_a_save('On.Input("Jump").Do(Debug.Log(Time.Tick()))')
    folder:write("t.txt", "1 pad 1 connect\n2 pad 1 a down\n5 pad 1 a down\n6 pad 1 a up")
    assert.same({ out = "5\n", err = "", status = 0 },
      run(folder, "--ticks", 3, "--load", "s.json", "--timeline", "t.txt"))
  end)

  it("note a wait that lacks what it kept, and drop it or start it over", function()
    local tween = "For(3).Do(Tween(Var.x, Loop.Index() * 10, 0.05), Debug.Log(Loop.Index(), ' ', Var.x))"
    for blocks, expected in pairs {
      [tween] = { "", "so its wait is dropped" },
      ["Forever().Do(" .. tween .. ")"] = { "1 10\n", "so it starts over at this loop" },
    } do
      local folder <close> = harness.folder { ["main.lua"] = "Var.x = 0 On.Ready().Do(" .. blocks .. ")" }
      run(folder, "--ticks", 4, "--save", "s.json")
      folder:write("s.json", (folder:read("s.json"):gsub('"checksum": "%x+",', ""):gsub("For%.count", "For.other")))
      local result = run(folder, "--ticks", 4, "--load", "s.json")
      assert.equal(expected[1], result.out)
      contains(result.err, "note: On.Ready#1 lacks its '")
      contains(result.err, "For.count', " .. expected[2])
    end
  end)

  it("build the game again under the save's seed", function()
    local folder <close> = with_a_save("On.Update().Do(Debug.Log(math.random(1e9), ' ', Random.Int(1, 1e9)))")
    local fourth = harness.lines(run(folder, "--ticks", 4).out)[4]
    assert.not_equal(fourth, harness.lines(run(folder, "--ticks", 4, "--seed", 2).out)[4])
    assert.same({ out = fourth .. "\n", err = "", status = 0 },
      run(folder, "--ticks", 1, "--seed", 2, "--load", "s.json"))
  end)

  it("keep a failed handler off, unless the game was edited", function()
    local source = "On.Update().Do(Debug.Log('try'), Call(function() error('no') end))\n"
    local folder <close> = harness.folder { ["main.lua"] = source }
    run(folder, "--ticks", 2, "--save", "s.json")
    assert.same({ out = "", status = 1, err = "main.lua:1: error: Main.On.Update#1 failed in the run that was saved, "
      .. "and stays off until the game is edited or reloaded\n" }, run(folder, "--ticks", 2, "--load", "s.json"))
    folder:write("main.lua", (source:gsub("error", "print")))
    assert.equal("try\nno\n", run(folder, "--ticks", 1, "--load", "s.json").out)
  end)

  local harmless = {
    ["a byte order mark"] = function(save) return "\239\187\191" .. save end,
    ["CRLF"] = function(save) return (save:gsub("\n", "\r\n")) end,
    ["another layout"] = function(save) return (save:gsub("\n *", ""):gsub('": ', '":\t')) end,
    ["another order and spelling"] = function(save)
      return (save:gsub('("ondo": "save"),(%s*)("format": 1)', "%3.0,%2%1"):gsub("ë", "\\u00eb"))
    end,
  }
  for name, change in pairs(harmless) do
    it("accept " .. name, function()
      local folder <close>, save = with_a_save()
      assert.not_equal(save, change(save))
      folder:write("s.json", change(save))
      assert.same({ out = "loaded 0.3 Zoë 3\nquit 3 0.3\n", err = "", status = 0 },
        run(folder, "--ticks", 0, "--load", "s.json"))
    end)
  end

  it("accept an edit once the checksum is gone", function()
    local folder <close>, save = with_a_save()
    folder:write("s.json", (save:gsub('"checksum": "%x+",', ""):gsub("Zoë", "Max")))
    contains(run(folder, "--ticks", 0, "--load", "s.json").out, "loaded 0.3 Max 3")
  end)

  local function replace(old, new) return function(save) return (save:gsub(old, new, 1)) end end
  local refusals = {
    { "it is empty", function() return "" end },
    { "it is truncated", function(save) return save:sub(1, #save // 2) end },
    { "it is not valid JSON", function() return "PK\3\4 and so on" end },
    { "it is not valid JSON: it is UTF-16 text", function(save) return "\255\254" .. save:gsub(".", "%0\0") end },
    { "it is not an Ondo save", function() return '{ "format": 1, "variables": {} }' end },
    { "it is a replay, not a save", replace('"save"', '"replay"') },
    { "it has format 2, newer than this Ondo's 1", replace('"format": 1', '"format": 2') },
    { "it has been edited or damaged: its checksum does not match", replace("Zoë", "Max") },
    { "it is damaged: value 1 of 'name' of '@world' is no text", replace('"Zoë"', "7") },
    { "it is damaged: '@id' of 'Dot' does not have 3 values", replace("%[2, 3, 4%]", "[2, 3]") },
    { "it is damaged: two objects have the id 3", replace("%[2, 3, 4%]", "[2, 3, 3]") },
    { "it is damaged: '@id' of 'Dot' cannot be 9", replace("%[2, 3, 4%]", "[2, 3, 9]") },
  }
  for _, refusal in ipairs(refusals) do
    it("refuse a file because " .. refusal[1], function()
      local folder <close>, save = with_a_save()
      folder:write("s.json", refusal[2](save))
      local result = run(folder, "--ticks", 1, "--load", "s.json")
      assert.same({ "", 1, 1 }, { result.out, result.status, #harness.lines(result.err) })
      assert.matches("^s%.json[:%d]*: error: ", result.err)
      contains(result.err, "this save cannot be loaded: " .. refusal[1])
    end)
  end

  it("refuse another game's save", function()
    local folder <close> = with_a_save()
    folder:write("main.lua", (COUNTER:gsub("counter", "other")))
    contains(run(folder, "--load", "s.json").err, "it is a save of another game, 'counter'")
    folder:write("main.lua", "Var.m = 0")
    contains(run(folder, "--load", "s.json").err, "it is a save of another game")
  end)

  it("refuse a save with an id in a game that has none, unless their titles agree", function()
    local folder <close> = with_a_save('Game { id = "chess", title = "Chess" } GVar.score = 7')
    folder:write("main.lua", 'Game { title = "Racer" } GVar.score = 0')
    contains(run(folder, "--ticks", 0, "--load", "s.json").err, "it is a save of another game, 'chess'")
    folder:write("main.lua", 'Game { title = "Chess" } GVar.score = 0')
    assert.equal("", run(folder, "--ticks", 0, "--load", "s.json").err)
  end)

  it("follow the umask, and then keep their mode", function()
    local folder <close> = harness.folder { ["main.lua"] = COUNTER }
    local function mode_after(command)
      folder:run { "sh", "-c", command .. '; exec "$@"', "sh", harness.ondo, "run", ".", "--headless", "--ticks", 0,
        "--save", "s.json" }
      return lfs.attributes(folder.path .. "/s.json", "permissions")
    end
    assert.equal("rw-r-----", mode_after("umask 027"))
    assert.equal("rw-rw-r--", mode_after("umask 077; chmod 664 s.json"))
  end)

  it("say why a file cannot be read or written", function()
    local folder <close> = harness.folder { ["main.lua"] = COUNTER }
    assert.same({ out = "", status = 1,
      err = "s.json: error: this save cannot be loaded: No such file or directory\n" },
      run(folder, "--load", "s.json"))
    assert.same({ out = "quit 0 0\n", err = "ondo: error: cannot write the save 'main.lua/s': Not a directory\n",
      status = 1 }, run(folder, "--ticks", 0, "--save", "main.lua/s"))
  end)

  it("leave the old save whole if the new one does not fit", function()
    local folder <close>, save = with_a_save()
    local result = folder:run { "sh", "-c", 'trap "" XFSZ; ulimit -f 2; exec "$@"', "sh", harness.ondo, "run", ".",
      "--headless", "--ticks", 9, "--save", "s.json" }
    contains(result.err, "cannot write the save 's.json': File too large")
    assert.equal(save, folder:read("s.json"))
    assert.same({ "main.lua", "s.json" }, names_in(folder.path))
  end)

  it("write through a link, and leave it one", function()
    local folder <close>, save = with_a_save()
    assert(lfs.link("s.json", folder.path .. "/link.json", true))
    run(folder, "--ticks", 9, "--save", "link.json")
    assert.equal("link", lfs.symlinkattributes(folder.path .. "/link.json", "mode"))
    assert.not_equal(save, folder:read("s.json"))
  end)
end)

describe("save slots", function()
  local RESUMING = COUNTER .. [[
    Save.Auto("my auto", 1)
    On.Ready().Do(If(Save.Exists("my auto")).Then(Save.Load("my auto")))]]

  it("last from run to run in the data folder, and autosave writes one as the run ends", function()
    local folder <close> = harness.folder { ["main.lua"] = RESUMING }
    assert.equal("quit 2 0.2\n", run(folder, "--ticks", 2, "--data", "data").out)
    assert.same({ "my auto.json" }, names_in(folder.path .. "/data/saves"))
    assert.same({ out = "loaded 0.2 Zoë 2\nquit 5 0.5\n", err = "", status = 0 },
      run(folder, "--ticks", 3, "--data", "data"))
    assert.equal("quit 2 0.2\n", run(folder, "--ticks", 2).out)
    assert.same({ "data", "main.lua" }, names_in(folder.path))
  end)

  it("keep a copy of a refused save before anything can overwrite it, and leave the world alone", function()
    local newer = '{ "ondo": "save", "format": 7 }'
    local folder <close> = harness.folder { ["main.lua"] = RESUMING, ["data/saves/my auto.json"] = newer }
    local result = run(folder, "--ticks", 2, "--data", "data")
    assert.same({ "quit 2 0.2\n", 1 }, { result.out, result.status })
    contains(result.err, "data/saves/my auto.json: error: this save cannot be loaded: it has format 7")
    contains(result.err, "main.lua:8: note: a copy of the slot 'my auto' is kept as data/saves/refused/my auto.1.json")
    assert.equal(newer, folder:read("data/saves/refused/my auto.1.json"))
  end)

  it("leave a refused save alone if it cannot be copied", function()
    local folder <close> = harness.folder {
      ["main.lua"] = RESUMING, ["data/saves/my auto.json"] = "{", ["data/saves/refused"] = "" }
    contains(run(folder, "--ticks", 2, "--data", "data").err, "error: the slot 'my auto' is not written")
    assert.equal("{", folder:read("data/saves/my auto.json"))
  end)

  it("are not autosaved by the loading of another", function()
    local folder <close> = harness.folder { ["main.lua"] = [[
      Save.Auto("auto", 0.05).When(Profile.armed)
      Profile.armed = false
      On.After(0.05).Do(Save.Write("manual"), Wait(0), Save.Load("manual"))
      When.Loaded().Do(Profile.armed.Set(true))
      On.Update().Do(If(Profile.armed).Then(Debug.Log(Save.Exists("auto")), Profile.armed.Set(false)))]] }
    assert.equal("false\n", run(folder, "--ticks", 5).out)
  end)

  it("cannot leave the data folder", function()
    local folder <close> = harness.folder { ["main.lua"] = [[
      On.Ready().Do(ForEach { "../x", "/x", "a/b", "a\\b", "..", ".x", "c:x", "x\0", "x\n", ("x"):rep(65), "", "ok.1" }
        .Do(Save.Write(Loop.Item())))]] }
    assert.equal(1, run(folder, "--ticks", 0, "--data", "data").status)
    assert.same({ "data", "main.lua" }, names_in(folder.path))
    assert.same({ "saves" }, names_in(folder.path .. "/data"))
    assert.same({ "ok.1.json" }, names_in(folder.path .. "/data/saves"))
  end)

  it("report a failed write at the script's line", function()
    local folder <close> = harness.folder { ["main.lua"] = "\nOn.Ready().Do(Save.Write(1))", ["data/saves"] = "" }
    assert.same({ out = "", status = 1,
      err = "main.lua:2: error: the slot '1' cannot be written to data/saves/1.json: Not a directory\n" },
      run(folder, "--ticks", 0, "--data", "data"))
  end)
end)
