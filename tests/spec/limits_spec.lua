-- The limits at their real sizes. tests/unit/limits_test.c tries many more runaways under low ones.
local harness = require "support.harness"

local function run(source, files)
  local folder <close> = harness.folder(files)
  folder:write("main.lua", "\n" .. source)
  return folder:ondo("run", ".", "--headless", "--ticks", 0, "--diagnostics", "short")
end

describe("the limit on", function()
  for what, limit in pairs {
    objects = { 1999999, "Script('A') On.Ready().Do(For(N).Do(Prefab.Instantiate('A')))", "at most 2000000 objects" },
    messages = { 2000000, "On.Message('m').Do() On.Ready().Do(For(N).Do(Message.Broadcast('m')))",
      "at most 2000000 messages" },
    ["a list"] = { 1048576, "GVar.list = List('number', N)", "from 1 to 1048576" },
    ["input actions"] = { 1019, "for i = 1, N do Input.Button('b' .. i, 'key:A') end", "at most 1024 input actions" },
    ["loop rounds"] = { 10000000, "On.Ready().Do(For(N).Do())", "ten million rounds" },
    ["Lua's steps"] = { 99, "local text = ('\\255'):rep(1000):rep(4000) for _ = 1, N do utf8.len(text) end",
      "after 100000000 steps" },
    ["a default's defaults"] = { 10000, "local t = {} for i = 1, N do t[i] = 'A' end "
      .. "Data.Type('A', { fields = { n = { type = 'number', default = 1 } } }) "
      .. "Data.Type('B', { fields = { all = { type = 'A', list = true, default = t } } })",
      "the default of all: this draws on more than 10000 other defaults" },
  } do
    local most, source, message = table.unpack(limit)
    it(what .. " has both its sides", function()
      assert.same({ out = "", err = "", status = 0 }, run((source:gsub("%f[%w]N%f[%W]", most))))
      local past = run((source:gsub("%f[%w]N%f[%W]", most + 1)))
      assert.matches("^main%.lua:2: error: [^\n]*" .. message .. "[^\n]*\n$", past.err)
    end)
  end

  for what, refusal in pairs {
    blocks = { "local e = Time.Tick() for _ = 1, 60 do e = e + e end On.Ready().Do(Debug.Log(e))",
      "main.lua:2: error: the game has more than 1000000 blocks" },
    ["defaults that double"] = { "Data.Type('T0') for i = 1, 60 do local less = { type = 'T' .. i - 1, default = {} } "
      .. "Data.Type('T' .. i, { fields = { a = less, b = less } }) end",
      "main.lua:2: error: the default of a: this draws on more than 10000" },
    ["a table's items"] = { "Debug.Log { [2000000] = 1 }", "main.lua:2: error: these tables hold more than 2000000" },
    ["Lua's memory"] = { "local _ = ('x'):rep(1 << 10):rep(1 << 20)",
      "main.lua:2: error: this Lua was stopped because it needs more than 1024 MB" },
    ["a world's memory"] = { "Script('A', function() Capacity(600000) Var.list = List('number', 1000) end)",
      "error: the game cannot be loaded: out of memory, of which a world may hold 4096 MB" },
  } do
    it(what .. " is as stated", function() harness.assert_contains(run(refusal[1]).err, refusal[2]) end)
  end

  it("a load's warnings leaves a count of the rest", function()
    local result = run "local ai = StateMachine('AI') for i = 0, 1000 do ai.State('S' .. i) end"
    local lines = harness.lines(result.err)
    assert.same({ 0, 101, "main.lua: note: and 900 more warnings" }, { result.status, #lines, lines[101] })
  end)

  it("a file's size is as stated", function()
    local folder <close> = harness.folder { ["main.lua"] = "require 'huge'" }
    assert.equal(0, folder:run { "truncate", "--size", (64 << 20) + 1, "huge.lua" }.status)
    harness.assert_contains(folder:ondo("check", ".").err, "main.lua:1: error: 'huge.lua' is larger than 64 MB")
  end)

  it("Lua's steps leaves room for honest work that makes much garbage", function()
    assert.same({ out = "2000001000000\t30000\t200000\t2000\n", err = "", status = 0 }, run [[
      local sum, text, words, turns, set = { x = 0 }, "", 0, 0, {}
      for i = 1, 2000000 do sum = { x = sum.x + i, y = 0 } end
      for _ = 1, 30000 do text = text .. "x" end
      for _ in ("some words "):rep(100000):gmatch "%a+" do words = words + 1 end
      for i = 1, 2000 do set[i] = true end
      while next(set) do set[next(set)], turns = nil, turns + 1 end
      print(sum.x, #text, words, turns)]])
  end)
end)
