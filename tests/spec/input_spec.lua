local display = require "support.display"
local harness = require "support.harness"

local LABELS = 'On.Ready().Do(Debug.Log(Input.Label("Jump"), " ", Input.Label("Move"), " ", Input.Label("Fire")))'

describe("bindings.json", function()
  local function run(text)
    local folder <close> = harness.folder { ["main.lua"] = LABELS, ["data/bindings.json"] = text }
    return folder:ondo("run", ".", "--headless", "--ticks", 0, "--data", "data")
  end

  it("reads the same with a BOM, CRLF or another letter case", function()
    local plain = '{\n"Jump": ["key:K", "pad:b"],\n"Move": {"control": "keys:arrows", "deadZone": 0},\n"Fire": []\n}\n'
    for _, text in ipairs { plain, "\u{feff}" .. plain, (plain:gsub("\n", "\r\n")), plain:upper(), plain:lower() } do
      assert.same({ out = "K Arrows \n", err = "", status = 0 }, run(text))
    end
  end)

  it("takes comments, and commas after a last item", function()
    local text = '// "mine"\n{ "Jump": ["key:\\\\", "key:,",], // was ]\n"Fire": "key:/", }//'
    assert.same({ out = "\\ WASD /\n", err = "", status = 0 }, run(text))
  end)

  it("names the line, the control and the nearest name, and applies the rest", function()
    assert.same({
      out = "Space Arrows Left Mouse\n",
      err = "data/bindings.json:4: warning: 'Jump' keeps its bindings: unknown control 'key:Retrun'; "
        .. "did you mean 'key:Return'?\n"
        .. "data/bindings.json:6: warning: unknown input action 'Fier'; did you mean 'Fire'?\n",
      status = 0,
    }, run('{\n"Jump": [\n"key:K",\n"key:Retrun"],\n"Move": "keys:arrows",\n"Fier": "key:F"\n}'))
  end)

  for text, message in pairs {
    ['{\n"Jump": "key:K"\n"Fire": []}'] = "data/bindings.json:3: warning: this file is ignored: '}' expected",
    ['{"Jump": "key:K\\'] = "this file is ignored",
    ['{"Jump": "key:K", "Jump": "key:L"}'] = "this file is ignored: duplicate object key",
    ['["key:K"]'] = "this file is ignored: it must be like",
    ["\xff\xfe{\0}\0"] = "save it as UTF-8",
    ['{"Jump": 4}'] = "a binding must be the name of a control",
    ['{"Jump": {"player": 2}}'] = "this binding names no control",
    ['{"Jump": {"control": "key:K", "player": 0}}'] = "'player' must be a whole number from 1 to 8",
    ['{"Move": {"control": "keys:arrows", "deadzon": 0.2}}'] = "did you mean 'deadZone'?",
  } do
    it("leaves the game's bindings, and says: " .. message, function()
      local result = run(text)
      assert.same({ "Space WASD Left Mouse\n", 0 }, { result.out, result.status })
      harness.assert_contains(result.err, message)
    end)
  end

  it("applies after the game's own, and before the profile's rebindings", function()
    local folder <close> = harness.folder {
      ["main.lua"] = LABELS,
      ["bindings.json"] = '{ "Jump": "key:1", "Fire": "key:1" }',
      ["data/bindings.json"] = '{ "Jump": "key:2", "Move": "keys:arrows" }',
      ["data/profile.json"] = [[{ "format": 1, "variables": {},
        "rebindings": [{ "action": "Move", "control": "key:3", "part": "down", "player": 1 }] }]],
    }
    assert.equal("2 Up/Left/3/Right 1\n", folder:ondo("run", ".", "--headless", "--ticks", 0, "--data", "data").out)
  end)
end)

describe("a timeline", function()
  local function run(text)
    local folder <close> = harness.folder {
      ["main.lua"] = [[
        Input.Button("Jump", "key:Space", "key:#", "key:Down", "key:Left Ctrl")
        On.Input("Jump").IsPressed().Do(Debug.Log(Time.Tick()))]],
      ["t.txt"] = text,
    }
    return folder:ondo("run", ".", "--headless", "--ticks", 9, "--timeline", "t.txt")
  end

  it("takes comments, blank lines, any case, any order and any line ending", function()
    local plain = "# taps\n\n 5\tKEY  left   CTRL Down # late\n"
      .. "0 key Down down\n2 key down up\n3 key # down\n4 key # up#"
    for _, text in ipairs { plain, "\u{feff}" .. plain, (plain:gsub("\n", "\r\n")), (plain:gsub("\n", "\r")) } do
      assert.same({ out = "1\n3\n5\n", err = "", status = 0 }, run(text))
    end
  end)

  it("points out a pad that was never connected", function()
    assert.same(
      { out = "", err = "t.txt:1: note: this has no effect without an earlier 'pad 1 connect'\n", status = 0 },
      run("1 pad 1 a down\n2 pad 1 a up\n")
    )
  end)

  for line, message in pairs {
    ["key Space down"] = "expected the number of a tick, not 'key'",
    ["-1 key Space down"] = "expected the number of a tick, not '-1'",
    ["99999999999999999999 focus lost"] = "expected the number of a tick, not '99999999999999999999'",
    ["2 kye Space down"] = "expected key, mouse, pad, text, focus or reload, not 'kye'",
    ["2 key Spcae down"] = "unknown key 'Spcae'; did you mean 'Space'?",
    ["2 key Page Down down"] = "unknown key 'Page Down'; did you mean 'PageDown'?",
    ["2 key Space"] = "expected 'down' or 'up' at the end of the line",
    ["2 key Space down now"] = "expected the end of the line, not 'now'",
    ["2 mouse move 3"] = "expected a number for y at the end of the line",
    ["2 mouse wheel nan"] = "expected a number of notches, not 'nan'",
    ["2 pad 0 connect"] = "expected a pad's number, from 1 to 99, not '0'",
    ["2 pad 1 leftx 32767"] = "an axis goes from -1 to 1, not to 32767",
    ["2 pad 1 leftx 0,5"] = "expected a number from -1 to 1, not '0,5'",
    ["2 pad 1 strat down"] = "unknown pad control 'strat'; did you mean 'start'?",
    ["2 focus\u{a0}lost"] = "expected key, mouse, pad, text, focus or reload, not 'focus\u{a0}lost', "
      .. "which holds a no-break space",
    ["2 text caf\xe9"] = "this text is not UTF-8",
  } do
    it("runs nothing, and says: " .. message, function()
      local result = run("1 key Space down\n" .. line)
      assert.same({ out = "", err = "t.txt:2: error: " .. message .. "\n", status = 1 }, result)
    end)
  end
end)

describe("input in a window", function()
  it("takes real chords, clicks, the wheel, a rebinding, typing and a loss of focus", function()
    local folder <close> = harness.folder {
      ["main.lua"] = [[
        Game { title = "Controls" }
        Input.Button("Save", "key:Ctrl+S")
        Var.name = ""
        On.Ready().Do(Debug.Log("ready"))
        On.Input("Save").IsPressed().Do(
          Debug.Log("save"), Input.Rebind("Jump"), Debug.Log(Input.Label("Jump")),
          Input.ReadText(Var.name, 8), Debug.Log(Var.name)
        )
        On.Input("Move").IsPressed().Do(Debug.Log("move"))
        On.Input("Jump").IsPressed().Do(Debug.Log("jump"))
        On.Input("Jump").IsReleased().Do(Debug.Log("land"))
        On.Mouse("Click").Do(Debug.Log(Mouse.Position()))
        On.Mouse("Wheel").Do(Debug.Log(Mouse.Wheel()))]],
    }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".")
    assert.equal("ready", game:read_line())
    local window = screen:focus("Controls")
    local function after(expected, ...)
      screen:xdotool(...)
      assert.equal(expected, game:read_line())
    end
    after("save", "key", "ctrl+s")
    after("K", "key", "k")
    after("Was", "key", "W", "a", "s", "d", "BackSpace", "Return")
    after("(320, 200)", "mousemove", "--window", window, 320, 200, "click", 1)
    after("1", "click", 4)
    after("jump", "keydown", "k")
    after("land", "windowunmap", window)
  end)
end)
