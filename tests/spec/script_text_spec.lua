-- Whatever bytes a script's texts and names hold, they stay text wherever they go.
local harness = require "support.harness"
local lfs = require "lfs"

local NAME = '"q\' \\ %s%n ../x/\r\27[2J\7\u{9b}\nmain.lua:1: error: forged'
local SPELLED = '"q\' \\ %s%n ../x/\\x0d\\x1b[2J\\x07\\u{9b}\n'
local VALUE = NAME .. "\0\255"

local function game(source)
  return harness.folder { ["main.lua"] = ("local NAME, VALUE = %s, %s\n"):format(
    (("%q"):format(NAME):gsub("\n", "n")), (("%q"):format(VALUE):gsub("\n", "n"))) .. source }
end

local function run(folder, ...) return folder:ondo("run", ".", "--headless", "--diagnostics", "short", ...) end

local function assert_inert(text)
  assert.is_nil(text:find "[%z\1-\8\11-\31\127]", text)
  assert.is_nil(text:find "\194[\128-\159]", text)
  assert.truthy(utf8.len(text))
end

local function files_under(path, found)
  for name in lfs.dir(path) do
    local is_folder = lfs.attributes(path .. "/" .. name, "mode") == "directory"
    if not is_folder then found[#found + 1] = name end
    if is_folder and name ~= "." and name ~= ".." then files_under(path .. "/" .. name, found) end
  end
  table.sort(found)
  return found
end

local EVERYWHERE = [[
Game { title = NAME }
Script(NAME, function()
  Var[NAME] = ""
  Tag("a " .. NAME)
  Build.Part(NAME)
  local machine = StateMachine(NAME)
  machine.State("first").To(NAME).After(0)
  machine.State(NAME).Enter(Wait(9))
  Action(NAME)
  BehaviorTree(NAME).Root(Tree.Task(Wait(9)))
  On.Message(NAME).Do(Var[NAME].Set(Message.Arg[NAME]), Action.Activate(NAME))
  When.Quit().Do(Debug.Log(Object.Self(), Var[NAME], machine.Current(), Action.IsActive(NAME), Profile[NAME]))
end)
Profile[NAME] = ""
On.Ready().Do(Prefab.Instantiate(NAME), Message.Broadcast(NAME, { [NAME] = VALUE }), Profile[NAME].Set(VALUE))
On.Ready().Do(Build.Save("kept"))
When.Input("Jump").IsPressed().Do(Build.Load("kept"))
]]

describe("a script's text", function()
  it("comes back whole from a save, a profile, a build and a replay", function()
    local folder <close> = game(EVERYWHERE)
    folder:write("jump.txt", "4 key Space down")
    local whole = { out = NAME .. VALUE .. NAME .. "true" .. VALUE .. "\n", err = "", status = 0 }
    assert.same(whole, run(folder, "--ticks", 3, "--data", "d", "--save", "s.json", "--record", "r.json"))
    assert.same(whole, run(folder, "--ticks", 1, "--data", "d", "--load", "s.json"))
    assert.same(whole, run(folder, "--replay", "r.json"))
    assert.same({ out = whole.out:gsub("true", "false"), err = "", status = 0 },
      run(folder, "--ticks", 3, "--data", "d", "--load", "s.json", "--timeline", "jump.txt"))
  end)

  it("is spelled out by explain and --trace", function()
    local folder <close> = game(EVERYWHERE)
    local explained = folder:ondo("explain", ".").out
    harness.assert_contains(explained, SPELLED)
    assert_inert(explained)
    local traced = run(folder, "--ticks", 2, "--trace").out:match "^[^\n]*"
    harness.assert_contains(traced, "\\x1b[2J")
    assert_inert(traced)
  end)

  it("is a label to Graphviz", function()
    local folder <close> = game(EVERYWHERE)
    folder:write("game.dot", folder:ondo("explain", "--dot", ".").out)
    local counted = folder:run { "gvpr", 'BEG_G { printf("%d %d", nNodes($G), nEdges($G)) }', "game.dot" }
    assert.same({ out = "4 1", err = "", status = 0 }, counted)
  end)

  it("cannot forge a diagnostic", function()
    local folder <close> = game "On.Ready().Do(Debug.LogWarning(NAME, '\\255'))"
    assert.equal("main.lua:2: warning: " .. SPELLED .. "  main.lua:1: error: forged\\xff\n",
      run(folder, "--ticks", 0).err)
  end)

  it("cannot work a terminal", function()
    local folder <close> = game "print(VALUE) On.Ready().Do(Debug.Log(VALUE))"
    local shown = folder:run { "script", "-qec", '"$ONDO" run . --headless --ticks 0', "/dev/null",
      env = { ONDO = harness.ondo, SHELL = "/bin/sh" } }
    assert.equal((SPELLED .. "main.lua:1: error: forged\\x00\\xff\n"):rep(2), (shown.out:gsub("\r\n", "\n")))
  end)

  it("leaves a schema valid", function()
    local folder <close> = game "Data.Type('T', { doc = VALUE, fields = {} }) Data.Load('t.json', 'T')"
    folder:write("t.json", "{}")
    local schema = folder:ondo("schema", ".").out
    harness.assert_contains(schema, [["\"q' \\ %s%n ../x/\u000d\u001b[2J\u0007]])
    harness.assert_contains(schema, [[forged\u0000\ufffd"]])
    assert_inert(schema)
  end)

  it("is refused as a name if no file could keep it", function()
    for _, source in ipairs {
      "Script(%s)", "Var[%s] = 1", "Profile[%s] = 1", "StateMachine('m').State(%s)", "Action(%s)", "Tag(%s)",
      "On.Message(%s).Do()", "On.Ready().Do(Message.Broadcast('m', { [%s] = 1 }))",
    } do
      for name, message in pairs {
        ['"a\\0b"'] = "a name cannot hold a NUL", ['"caf\\233"'] = "the name 'caf\\xe9' is not UTF-8",
      } do
        local folder <close> = game(source:format(name))
        harness.assert_contains(run(folder, "--ticks", 0).err, "main.lua:2: error: " .. message)
      end
    end
  end)

  it("names no file outside its folder", function()
    for _, name in ipairs { "../x", "a/../../x", "/x", "..\\x", "a\0b" } do
      for _, source in ipairs {
        "Script('S', %s)", "require(%s)", "Data.Load(%s, 'number')", "Draw.Sprite { image = %s }",
        "On.Ready().Do(Build.LoadFile(%s))", "On.Ready().Do(Save.Write(Text(%s)))",
        "On.Ready().Do(Build.Save(Text(%s)))",
      } do
        local folder <close> = harness.folder { ["x"] = "print 'read'", ["x.lua"] = "print 'read'",
          ["g/main.lua"] = "Script('P', function() Build.Part() end)\n" .. source:format(("%q"):format(name)) }
        local result = folder:ondo("run", "g", "--headless", "--ticks", 1, "--data", "g/d")
        assert.matches("^g/main%.lua:2: error: ", result.err)
        assert.equal("", result.out)
        assert.same({ "main.lua", "x", "x.lua" }, files_under(folder.path, {}))
      end
    end
  end)

  it("makes no slot of control characters or stray bytes", function()
    local folder <close> = game [[
      for _, slot in ipairs { "a\nb", "\u{9b}", "\255", "é 1" } do On.Ready().Do(Save.Write(Text(slot))) end]]
    assert.equal(1, run(folder, "--ticks", 1, "--data", "d").status)
    assert.same({ "é 1.json" }, files_under(folder.path .. "/d", {}))
  end)
end)
