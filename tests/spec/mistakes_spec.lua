-- The cases say what a diagnostic must contain. This says that one mistake gets nothing else: no repeat, no cascade and
-- no traceback.
local harness = require "support.harness"
local lfs = require "lfs"

local CASES = harness.root .. "/tests/cases/mistakes/"

local function diagnostics_of(source, ...)
  local folder <close> = harness.folder { ["main.lua"] = source }
  return harness.lines(folder:ondo("run", ".", "--headless", "--ticks", 3, ...).err)
end

describe("one mistake", function()
  local names = {}
  for name in lfs.dir(CASES) do names[#names + 1] = name:match ".+%.lua$" end
  table.sort(names)

  for _, name in ipairs(names) do
    local source = harness.read(CASES .. name)
    if not source:find("\n--! file ", 1, true) then
      it("gets one line: " .. name, function()
        local lines = diagnostics_of(source)
        assert.equal(1, #lines, table.concat(lines, "\n"))
        assert.matches("^main%.lua:%d+: %l+: ", lines[1])
      end)
    end
  end

  for what, block in pairs {
    ["a spawn past a capacity"] = 'Prefab.Instantiate("Full")',
    ["an index out of range"] = "Var.list.SetAt(Time.Tick(), 1)",
    ["a failing Call"] = 'Call(function() error("boom") end)',
  } do
    it("gets one line for all objects and ticks: " .. what, function()
      local source = ([[
        Script("Full", function() Capacity(1) end)
        Script("Cell", function() Var.list = List("number", 1); On.Update().Do(%s) end)
        On.Ready().Do(For(300).Do(Prefab.Instantiate("Cell")))]]):format(block)
      local batched = diagnostics_of(source)
      assert.equal(1, #batched)
      assert.same(batched, diagnostics_of(source, "--no-batch"))
    end)
  end
end)

describe("unrelated mistakes", function()
  it("are all reported", function()
    local lines = diagnostics_of [[
      On.Ready().Do(Wait("long"))
      On.Ready().Do(Debug.Log(Var.missing))
      Debug.Log("dropped")]]
    assert.equal(3, #lines)
    for line = 1, 3 do assert.matches("^main%.lua:" .. line .. ": error: ", lines[line]) end
  end)
end)
