local case = require "support.case"
local harness = require "support.harness"

describe("#case", function()
  local listing <close> = assert(io.popen("find tests/cases -name '*.lua' | LC_ALL=C sort"))
  local paths = harness.lines(listing:read("a"))
  assert(#paths > 0, "no case was found")

  for _, path in ipairs(paths) do
    it(path, function()
      local fault = case.fault(harness.read(path))
      if fault then error(fault, 0) end
    end)
  end
end)

describe("the case runner", function()
  local logs_one = "On.Ready().Do(Debug.Log(1))\n"
  local warns = "On.Ready().Do(Debug.LogWarning('careful'))\n"

  it("follows every directive", function()
    assert.is_nil(case.fault [[
--! ticks 3
--! at 2 key Space down
--! args --set word=two
--! exit 1
--! stderr main.lua:7: error:
On.Input("Jump").Do(Debug.Log(Game.Arg.word, require "parts.mark", Time.Tick()))
On.Ready().Do(Debug.LogError("on purpose"))
--> two:2
--> two:3
--! file parts/mark.lua
return ":"
]])
  end)

  for _, wrong in ipairs {
    { "a different line", logs_one .. "--> 2", 'expected "2", got "1"' },
    { "a missing line", logs_one .. "--> 1\n--> 1", 'expected "1", got the end' },
    { "an extra line", logs_one, 'expected the end, got "1"' },
    { "a different status", "--! exit 1", "exit status 0, expected 1" },
    { "a missing diagnostic", warns .. "--! stderr reckless", 'standard error lacks "reckless"' },
    { "an unexpected diagnostic", warns, "an unexpected diagnostic" },
  } do
    it("notices " .. wrong[1], function() harness.assert_contains(case.fault(wrong[2]), wrong[3]) end)
  end

  it("refuses a directive that it does not know", function()
    assert.error_matches(function() case.fault("--! tick 3") end, "unknown directive")
  end)
end)
