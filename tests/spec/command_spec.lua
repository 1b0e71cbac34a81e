local harness = require "support.harness"
local contains = harness.assert_contains

local COUNTER = [[
On.Ready().Do(Debug.Log("ready"))
On.Update().Do(Debug.Log(Time.Tick()))
When.Quit().Do(Debug.Log("quit"))
]]

local function ondo(source, ...)
  local folder <close> = harness.folder { ["main.lua"] = source }
  return folder:ondo(...)
end

local function headless(source, ...) return ondo(source, "run", ".", "--headless", ...) end
local function printed(out) return { out = out, err = "", status = 0 } end

local function assert_one_error(result, status, ...)
  assert.same({ "", status, 1 }, { result.out, result.status, #harness.lines(result.err) }, result.err)
  for _, part in ipairs { "error: ", ... } do contains(result.err, part) end
end

describe("a wrong call", function()
  for _, call in ipairs {
    { "dance .", "unknown command 'dance'; see" },
    { "chek .", "unknown command 'chek'; did you mean 'check'?" },
    { "main.lua", "did you mean 'ondo run main.lua'?" },
    { "--headless run .", "a command must come before '--headless'" },
    { "run", "'ondo run' needs a game" },
    { "run --headless", "'ondo run' needs a game" },
    { "check", "'ondo check' needs a game" },
    { "explain --dot", "'ondo explain' needs a game" },
    { "run . other", "one game at a time: got '.' and 'other'" },
    { "run . --fast", "unknown option '--fast'; see" },
    { "run . --haedless", "unknown option '--haedless'; did you mean '--headless'?" },
    { "run . --tick=3", "unknown option '--tick'; did you mean '--ticks'?" },
    { "run . -x", "unknown option '-x'; see" },
    { "help chek", "unknown command 'chek'; did you mean 'check'?" },
    { "check . --json", "did you mean '--diagnostics json'?" },
    { "check . --diagnostics xml", "--diagnostics takes full, short or json, not 'xml'" },
    { "run . --dot", "--dot is not an option of 'ondo run'" },
    { "check . --ticks 1", "--ticks is not an option of 'ondo check'" },
    { "explain . --headless", "--headless is not an option of 'ondo explain'" },
    { "run . --headless=yes", "--headless takes no value" },
    { "run . --ticks", "--ticks needs a value" },
    { "run . --ticks=", "--ticks needs a value" },
    { "run . --screenshot --stats", "--screenshot needs a value" },
    { "run . --timeline", "--timeline needs a value" },
    { "run . --ticks many", "--ticks takes a whole number" },
    { "run . --ticks -1", "not '-1'" },
    { "run . --ticks 1.5", "not '1.5'" },
    { "run . --ticks 99999999999999999999", "--ticks takes a whole number" },
    { "run . --seed 4294967296", "--seed takes a whole number from 0 to 4294967295" },
    { "run . --set count", "--set takes NAME=VALUE, not 'count'" },
    { "run . --set =5", "--set takes NAME=VALUE, not '=5'" },
    { "run . --no-batch --portable", "choose one of --no-batch and --portable" },
  } do
    it("gets one message: ondo " .. call[1], function()
      local words = {}
      for word in call[1]:gmatch("%S+") do words[#words + 1] = word end
      assert_one_error(ondo(COUNTER, table.unpack(words)), 2, "ondo: error: ", call[2])
    end)
  end

  it("gets one message for an empty game name", function()
    assert_one_error(ondo(COUNTER, "check", ""), 2, "needs a game")
  end)

  it("gets the usage when it has no words at all", function()
    assert.same({ out = "", err = ondo("", "--help").out, status = 2 }, ondo(""))
  end)
end)

describe("help", function()
  it("is the same however it is asked for", function()
    local usage = ondo("", "--help").out
    contains(usage, "Usage: ondo COMMAND GAME")
    for _, words in ipairs { { "--help" }, { "-h" }, { "help" }, { "help", "--help" } } do
      assert.same(printed(usage), ondo("", table.unpack(words)))
    end
  end)

  it("gives each command a page, with no option that the manual lacks", function()
    local manual, pages = harness.read("docs/command.md"), 0
    for name in ondo("", "--help").out:gmatch("\n  (%l+)  ") do
      local page = ondo("", "help", name).out
      contains(page, "Usage: ondo " .. name .. " ")
      for _, words in ipairs { { name, "--help" }, { name, ".", "-h" }, { "--help", name } } do
        assert.same(printed(page), ondo("", table.unpack(words)))
      end
      for option in page:gmatch("%-%-[%l-]+") do contains(manual, option) end
      assert.equal(name == "run", page:find("--headless", 1, true) ~= nil)
      pages = pages + 1
    end
    assert.is_true(pages >= 4)
  end)

  it("gives the version", function() assert.matches("^ondo %d+%.%d+%.%d+\n$", ondo("", "--version").out) end)
end)

describe("a game that cannot be loaded", function()
  for _, command in ipairs { { "run", "--headless" }, { "run" }, { "check" }, { "explain" } } do
    local name = table.concat(command, " ")

    it("is named by " .. name .. " if it is missing", function()
      assert_one_error(ondo("", command[1], "nowhere", command[2]), 1, "nowhere")
    end)

    it("is located by " .. name .. " if its syntax is wrong", function()
      assert_one_error(ondo("\nlocal = 1\n", command[1], "main.lua", command[2]), 1, "main.lua:2: error: ")
    end)
  end

  it("may be a folder with no main.lua", function()
    local folder <close> = harness.folder { ["game/other.lua"] = "" }
    assert_one_error(folder:ondo("check", "game"), 1, "game", "main.lua")
  end)
end)

describe("ondo run --headless", function()
  it("runs tick 0, the ticks asked for, and When.Quit", function()
    assert.same(printed("ready\n1\n2\nquit\n"), headless(COUNTER, "--ticks", 2))
    assert.same(printed("ready\nquit\n"), headless(COUNTER, "--ticks", 0))
  end)

  it("takes options before the game, values after '=', and the last of two", function()
    assert.same(printed("ready\n1\nquit\n"), ondo(COUNTER, "run", "--ticks", 5, "--ticks=1", "--headless", "main.lua"))
  end)

  it("takes an awkward name after '--'", function()
    local folder <close> = harness.folder { ["-my gäme/main.lua"] = COUNTER }
    assert.same(printed("ready\nquit\n"), folder:ondo("run", "--headless", "--ticks", 0, "--", "-my gäme"))
  end)

  it("runs until Game.Quit", function()
    local source = COUNTER .. "On.Update().Do(If(Time.Tick().Is(2)).Then(Game.Quit()))"
    assert.same(printed("ready\n1\n2\nquit\n"), headless(source))
  end)

  it("passes --set on", function()
    local source = "On.Ready().Do(Debug.Log(Game.Arg.n + 1, '|', Game.Arg.sum, '|', Game.Arg.empty, '|'))"
    local result = headless(source, "--ticks", 0, "--set", "n=4", "--set=sum=a=b", "--set", "empty=")
    assert.same(printed("5|a=b||\n"), result)
  end)

  it("follows --seed, which is 1 by default", function()
    local function roll(...) return headless("On.Ready().Do(Debug.Log(Random.Range(0, 1)))", "--ticks", 0, ...).out end
    assert.equal(roll(), roll("--seed", 1))
    assert.not_equal(roll(), roll("--seed", 4294967295))
  end)

  it("ends with status 0 after a warning, and 1 after an error", function()
    local warned = headless(COUNTER .. "On.Ready().Do(Debug.LogWarning('hm'))", "--ticks", 1)
    local failed = headless(COUNTER .. "On.Ready().Do(Debug.LogError('oh'))", "--ticks", 1)
    assert.same({ 0, "ready\n1\nquit\n" }, { warned.status, warned.out })
    assert.same({ 1, "ready\n1\nquit\n" }, { failed.status, failed.out })
    contains(warned.err, "main.lua:4: warning: hm")
    contains(failed.err, "main.lua:4: error: oh")
  end)

  it("keeps logs and diagnostics in order on one stream", function()
    local folder <close> = harness.folder { ["main.lua"] = COUNTER .. "On.Update().Do(Debug.LogWarning('hm'))" }
    local output = folder:start { harness.ondo, "run", ".", "--headless", "--ticks", 1 }:wait()
    assert.matches("^ready\n1\n[^\n]*hm\nquit\n$", output)
  end)

  it("fails if the log cannot be written", function()
    local folder <close> = harness.folder { ["main.lua"] = COUNTER }
    local result = folder:run { "sh", "-c", '"$0" run . --headless --ticks 1 >/dev/full', harness.ondo }
    assert_one_error(result, 1, "cannot write to standard output")
  end)

  it("runs nothing with a missing or malformed timeline", function()
    local folder <close> = harness.folder { ["main.lua"] = COUNTER, ["bad.txt"] = "1 key Space down\nsoon\n" }
    assert_one_error(folder:ondo("run", ".", "--headless", "--timeline", "absent.txt"), 1, "absent.txt")
    assert_one_error(folder:ondo("run", ".", "--headless", "--timeline", "bad.txt"), 1, "bad.txt:2: error: ")
  end)

  it("prints --stats on standard error alone", function()
    local source = [[
      Script("Rock", function() end)
      On.Update().Do(If(Time.Tick().Is(3)).Then(Prefab.Instantiate("Rock")))]]
    local result = headless(source, "--ticks", 7, "--stats")
    assert.same({ "", 0 }, { result.out, result.status })
    assert.matches("\nticks: +7 in [%d.]+ ms", result.err)
    assert.matches("\nobjects: +2\n", result.err)
    assert.matches("\nallocations: %d+ in all, %d+ in ticks %(the last in tick 3%)", result.err)
  end)

  for _, signal in ipairs { "INT", "TERM" } do
    it("runs When.Quit on SIG" .. signal, function()
      local folder <close> = harness.folder {
        ["main.lua"] = "On.Ready().Do(Debug.LogWarning('running')) When.Quit().Do(Debug.Log('quit'))",
      }
      local game <close> = folder:start { harness.ondo, "run", ".", "--headless" }
      contains(game:read_line(), "running")
      game:signal(signal)
      assert.same({ "quit\n", 0 }, { game:wait() })
    end)
  end
end)

describe("ondo run with no display", function()
  for _, game in ipairs { "my game", "Bob's", "#1", "-x" } do
    it("runs nothing, and shows a command that works for " .. game, function()
      local folder <close> = harness.folder { [game .. "/main.lua"] = COUNTER }
      local refused = folder:ondo("run", "--", game)
      assert.same({ "", 1 }, { refused.out, refused.status })
      contains(refused.err, "no display")
      local suggested = assert(refused.err:match("\n  ([^\n]* run [^\n]*%-%-headless[^\n]*)"))
      local result = folder:run { "sh", "-c", suggested }
      assert.same({ "", 0 }, { result.err, result.status })
      contains(result.out, "quit")
    end)
  end
end)

describe("ondo check", function()
  it("is silent about a sound game, and runs no handler", function()
    assert.same(printed(""), ondo(COUNTER, "check", "."))
  end)

  it("ends with status 0 after a warning", function()
    local result = ondo("On.Ready().Do(Var.unread.Set(1))", "check", ".")
    assert.same({ "", 0 }, { result.out, result.status })
    contains(result.err, "main.lua:1: warning: ")
  end)

  it("loads with --set", function()
    local source = "if Game.Arg.broken then On.Ready().Do(Prefab.Instantiate('Ghost')) end"
    assert.same(printed(""), ondo(source, "check", "."))
    assert_one_error(ondo(source, "check", ".", "--set", "broken=1"), 1, "main.lua:1: error: ", "Ghost")
  end)
end)

describe("ondo explain", function()
  local source = [[
Script("Ball", function()
  On.Update().Do(Transform.Move(Vector2.up))
end)
On.Ready().Do(Debug.Log("ready"), Prefab.Instantiate("Ball"))
]]

  it("describes handlers without running them", function()
    local result = ondo(source, "explain", ".")
    assert.same({ "", 0 }, { result.err, result.status })
    contains(result.out, "Ball")
    contains(result.out, "batched")
    assert.not_matches("ready\n", result.out)
  end)

  it("writes Graphviz with --dot", function() assert.matches("^digraph", ondo(source, "explain", ".", "--dot").out) end)
end)
