local harness = require "support.harness"

local names_in = harness.names_in

local COUNTER = [[
Profile.runs = 0
On.Ready().Do(Profile.runs.Increment(), Debug.Log(Profile.runs))
]]

local function run(folder, ...) return folder:ondo("run", ".", "--headless", "--ticks", 3, "--data", "data", ...) end

local function quietly(out) return { out = out, err = "", status = 0 } end

describe("the profile", function()
  it("lasts from run to run, and leaves no other file", function()
    local folder <close> = harness.folder { ["main.lua"] = COUNTER }
    assert.same(quietly "1\n", run(folder))
    assert.same(quietly "2\n", run(folder))
    assert.same({ "profile.json" }, names_in(folder.path .. "/data"))
    assert.equal('{\n  "format": 1,\n  "variables": {\n    "runs": 2\n  }\n}\n', folder:read("data/profile.json"))
  end)

  it("is not kept by a headless run without --data", function()
    local folder <close> = harness.folder { ["main.lua"] = COUNTER }
    for _ = 1, 2 do assert.same(quietly "1\n", folder:ondo("run", ".", "--headless", "--ticks", 1)) end
    assert.same({ "main.lua" }, names_in(folder.path))
  end)

  it("keeps every type exactly, and what When.Quit writes", function()
    local folder <close> = harness.folder {
      ["main.lua"] = [[
        Game { space = "3d" }
        Profile.third, Profile.low, Profile.odd, Profile.zero, Profile.on, Profile.name = 0, 0, 0, 0, false, ""
        Profile.at, Profile.turn, Profile.names = Vector3.zero, Rotation(0, 0, 0), List("text", 3)
        On.Ready().Do(Debug.Log(
          Profile.third.Is(1 / 3), " ", Profile.low, " ", Profile.odd, " ", 1 / Profile.zero, " ", Profile.on, " ",
          Profile.name, " ", Profile.at, " ", Math.Round(Vector3.forward.Rotated(Profile.turn)),
          " ", Profile.names.Count()
        ))
        When.Quit().Do(
          Profile.third.Set(1 / 3), Profile.low.Set(-1 / 0), Profile.odd.Set(0 / 0), Profile.zero.Set(-0.0),
          Profile.on.Set(true), Profile.name.Set('Zo"ë'), Profile.at.Set(Vector3(1, 2, 1e300)),
          Profile.turn.Set(Rotation(0, 90, 0)), Profile.names.Append("a")
        )]],
    }
    assert.same(quietly "false 0 0 inf false  (0, 0, 0) (0, 0, 1) 0\n", run(folder))
    assert.same(quietly 'true -inf nan -inf true Zo"ë (1, 2, 1e+300) (1, 0, 0) 1\n', run(folder))
  end)

  it("follows the game's default until it is changed", function()
    local folder <close> = harness.folder {
      ["main.lua"] = COUNTER .. "Profile.volume = Game.Arg.volume\nOn.Ready().Do(Debug.Log(Profile.volume))",
    }
    assert.same(quietly "1\n5\n", run(folder, "--set", "volume=5"))
    assert.same(quietly "2\n8\n", run(folder, "--set", "volume=8"))
  end)

  it("keeps rebindings, until they are reset", function()
    local folder <close> = harness.folder {
      ["main.lua"] = [[
        On.Ready().Do(Debug.Log(Input.Label("Jump")))
        On.Input("Jump").IsPressed().Do(Debug.Log("jump"), Input.ResetBindings())
        On.Input("Pause").IsPressed().Do(Input.Rebind("Jump"))]],
      ["rebind.txt"] = "1 key Escape down\n2 key Keypad + down\n",
      ["play.txt"] = "1 key Space down\n1 key Space up\n2 key Keypad + down\n",
    }
    assert.same(quietly "Space\n", run(folder, "--timeline", "rebind.txt"))
    assert.same(quietly "Keypad +\njump\n", run(folder, "--timeline", "play.txt"))
    assert.same(quietly "Space\n", run(folder))
  end)

  it("opens one of format 1", function()
    local folder <close> = harness.folder {
      ["data/profile.json"] = harness.read(harness.root .. "/tests/fixtures/profile-1.json"),
      ["main.lua"] = [[
        Profile.best, Profile.fastest, Profile.home, Profile.music, Profile.name = 0, 0, Vector2.zero, true, ""
        Profile.trail = List("vector2", 4)
        On.Ready().Do(
          Debug.Log(Profile.best, " ", Profile.fastest, " ", Profile.home, " ", Profile.music, " ", Profile.name),
          Debug.Log(Profile.trail.At(2), " ", Input.Label("Jump"), " ", Input.Label("Move")),
          Debug.Log(Input.Label("Fire").ForPlayer(2))
        )]],
    }
    assert.same(quietly "1200 inf (3, 4.5) false Zoë\n(2, 3) Left Shift I/A/S/D\nRight Trigger\n", run(folder))
  end)

  it("keeps what the game no longer declares", function()
    local folder <close> = harness.folder {
      ["main.lua"] = COUNTER .. "On.Ready().Do(Input.ResetBindings())",
      ["data/profile.json"] = [[{ "format": 1, "variables": { "gold": 7 },
        "rebindings": [{ "action": "Dig", "control": "key:G", "part": "button", "player": 1 }] }]],
    }
    assert.same(quietly "1\n", run(folder))
    folder:write("main.lua", [[
      Profile.gold = 0
      Input.Button("Dig", "key:E")
      On.Ready().Do(Debug.Log(Profile.gold, Input.Label("Dig")))]])
    assert.same(quietly "7G\n", run(folder))
  end)

  it("notes a rebinding that no longer suits its action", function()
    local folder <close> = harness.folder {
      ["main.lua"] = 'On.Ready().Do(Debug.Log(Input.Label("Jump")))',
      ["data/profile.json"] = [[{ "format": 1, "variables": {},
        "rebindings": [{ "action": "Jump", "control": "key:G", "part": "up", "player": 1 }] }]],
    }
    assert.same({
      out = "Space\n",
      err = "data/profile.json: note: rebinding 1 is ignored: a button has no part 'up': it has no parts\n",
      status = 0,
    }, run(folder))
  end)

  it("puts aside a value that no longer suits its variable", function()
    local folder <close> = harness.folder {
      ["main.lua"] = COUNTER .. 'Profile.top = List("number", 2)\nOn.Ready().Do(Debug.Log(Profile.top.At(2)))',
      ["data/profile.json"] = '{ "format": 1, "variables": { "runs": "many", "top": [9, 8, 7] } }',
    }
    assert.same({
      out = "1\n8\n",
      err = "data/profile.json: warning: what was kept of Profile.runs is no number, so it starts from its default\n"
        .. "data/profile.json: warning: Profile.top has room for only 2 of the 3 items that were kept\n",
      status = 0,
    }, run(folder))
    assert.equal(
      '{"format":1,"replaced":{"runs":"many"},"variables":{"runs":1,"top":[9,8,7]}}',
      (folder:read("data/profile.json"):gsub("%s", ""))
    )
  end)

  it("sets each damaged one aside, and says so once", function()
    local folder <close> = harness.folder { ["main.lua"] = COUNTER }
    local damaged = { '{ "format": 1, "variables": { "runs": 4', "", "\0\0\0", "[]", '{ "format": 1, "variables": 3 }' }
    for number, text in ipairs(damaged) do
      folder:write("data/profile.json", text)
      local result = run(folder)
      assert.same({ "1\n", 0 }, { result.out, result.status })
      harness.assert_contains(result.err, "warning: the profile is damaged")
      harness.assert_contains(result.err, "set aside as data/profile.damaged-" .. number .. ".json")
      assert.same(quietly "2\n", run(folder))
    end
    for number, text in ipairs(damaged) do
      assert.equal(text, folder:read("data/profile.damaged-" .. number .. ".json"))
    end
  end)

  it("leaves one of a newer format as it is", function()
    local newer = '{ "format": 2, "everything": "else" }'
    local folder <close> = harness.folder { ["main.lua"] = COUNTER, ["data/profile.json"] = newer }
    local result = run(folder)
    assert.same({ "1\n", 0 }, { result.out, result.status })
    harness.assert_contains(result.err, "data/profile.json: warning: the profile has format 2, newer than")
    assert.equal(newer, folder:read("data/profile.json"))
    assert.same({ "profile.json" }, names_in(folder.path .. "/data"))
  end)

  it("reports once that it cannot be written", function()
    local folder <close> = harness.folder { ["main.lua"] = COUNTER, ["data"] = "a file, not a folder" }
    assert.same({
      out = "1\n",
      err = "data/profile.json: error: the profile cannot be kept: Not a directory\n",
      status = 1,
    }, run(folder))
  end)
end)

describe("the default data folder", function()
  --- Plays each game for a tick, in an unseen window. Returns what they printed, and the folders that they left.
  local function play(folder, ...)
    local out = ""
    for _, game in ipairs { ... } do
      local result = folder:run { env = { SDL_VIDEODRIVER = "dummy" }, harness.ondo, "run", game, "--ticks", 1 }
      assert.same({ "", 0 }, { result.err, result.status })
      out = out .. result.out
    end
    return out, names_in(folder.path .. "/share/ondo/games")
  end

  local function counter(settings) return "Game { " .. settings .. " }\n" .. COUNTER end

  it("goes by the id, whatever the title and the place", function()
    local folder <close> = harness.folder {
      ["a/main.lua"] = counter 'id = "org.example.hop", title = "Hop"',
      ["b.lua"] = counter 'id = "org.example.hop", title = "Hop 2"',
    }
    assert.same({ "1\n2\n", { "org.example.hop" } }, { play(folder, "a", "b.lua") })
  end)

  it("else goes by the title, and an id can take that folder over", function()
    local folder <close> = harness.folder {
      ["a/game/main.lua"] = counter 'title = "../Hop, Skip 2!"',
      ["copy.lua"] = counter 'title = "../Hop, Skip 2!"',
      ["b/game/main.lua"] = counter 'title = "Zoë"',
      ["later.lua"] = counter 'title = "Zoë returns", id = "zoë"',
    }
    assert.same(
      { "1\n2\n1\n2\n", { "hop-skip-2", "zoë" } },
      { play(folder, "a/game", "copy.lua", "b/game", "later.lua") }
    )
  end)

  it("cuts a long title between characters", function()
    local folder <close> = harness.folder { ["main.lua"] = counter 'title = ("日"):rep(200)' }
    assert.same({ "1\n", { ("日"):rep(34) } }, { play(folder, ".") })
  end)

  it("else goes by the place, however that is written", function()
    local folder <close> = harness.folder { ["a/Game/main.lua"] = COUNTER, ["b/Game/main.lua"] = counter 'title = "?"' }
    local out, names = play(folder, "a/Game", "b/../a/Game/main.lua", "b/Game")
    local expected = {}
    for index, place in ipairs { "a/Game", "b/Game" } do
      local hash = 0x811c9dc5
      for byte in folder:run({ "realpath", place }).out:gmatch("[^\n]") do
        hash = (hash ~ byte:byte()) * 0x01000193 & 0xffffffff
      end
      expected[index] = ("game-%08x"):format(hash)
    end
    table.sort(expected)
    assert.same({ "1\n2\n1\n", expected }, { out, names })
  end)

  it("is where a player's bindings are looked for", function()
    local folder <close> = harness.folder {
      ["main.lua"] = 'Game { id = "hop" } On.Ready().Do(Debug.Log(Input.Label("Jump")))',
      ["share/ondo/games/hop/bindings.json"] = '{ "Jump": "key:K" }',
    }
    assert.equal("K\n", (play(folder, ".")))
  end)

  it("cannot be led elsewhere by an id", function()
    for _, id in ipairs { "", "..", "a/b", "Hop", ("a"):rep(129) } do
      local folder <close> = harness.folder { ["main.lua"] = counter(("id = %q"):format(id)) }
      local result = folder:ondo("check", ".")
      assert.equal(1, result.status)
      harness.assert_contains(result.err, "main.lua:1: error: Game's id names a folder")
    end
  end)
end)
