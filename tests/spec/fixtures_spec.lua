-- What users stored must open in every later release. Never edit or remake these files; a new format adds its own.
local harness = require "support.harness"

local fixtures = harness.root .. "/tests/fixtures/"

local function run(...)
  local folder <close> = harness.folder()
  return folder:ondo("run", fixtures .. "keepsake", "--headless", ...)
end

describe("format 1", function()
  it("of a save opens whole, and goes on as the run did", function()
    local before, whole = run("--ticks", 50).out, run("--ticks", 240).out
    assert.equal(harness.read(fixtures .. "keepsake/log.txt"), whole)
    assert.same({ out = whole:sub(#before + 1), err = "", status = 0 },
      run("--load", fixtures .. "save-1.json", "--ticks", 190))
  end)

  it("of a save resumes every block that waits, its menus, and the messages and requests left over", function()
    local folder <close> = harness.folder()
    local function play(...)
      local game = fixtures .. "midway"
      return folder:ondo("run", game, "--headless", "--timeline", game .. "/timeline.txt", ...)
    end
    local before, whole = play("--ticks", 10).out, play("--ticks", 40).out
    assert.equal(harness.read(fixtures .. "midway/log.txt"), whole)
    assert.same({ out = whole:sub(#before + 1), err = "", status = 0 },
      play("--load", fixtures .. "midway-save-1.json", "--ticks", 30))
  end)

  it("of a save keeps the motion and the contacts of rigid bodies", function()
    local folder <close> = harness.folder()
    local out = "(1.5, 0) (3, 0) 90\n(1.55, 0) (3, 0) 90\nstay\n"
    local game, save = fixtures .. "bodies.lua", fixtures .. "bodies-save-1.json"
    assert.same({ out = out, err = "", status = 0 },
      folder:ondo("run", game, "--headless", "--load", save, "--ticks", 1))
  end)

  for space, build in pairs {
    ["2d"] = { name = "build-1.json", out = [=[
Strip 2 (0.1, -2) 0 (1, 1) (1, 0.5, 0, 1) Träger "A" true [(1, 2), (3, 4)]
Strip 5 (1.1, -1) 90 (1, 1) (1, 1, 1, 1)  false []
  hinge true 2 -10 120 45 7 0 0 0 0 1 0 0 300 inf 0
Wheel 6 (1.1, 2) 90 (2, 2) (1, 1, 1, 1)  false []
  configurable true 5 -1 1 0 0 50 2 0.25 1 0 1 0 inf inf 1
Wheel 40 (1.1, 5) 90 (1, 1) (1, 1, 1, 1)  false []
  fixed false 6 -inf inf 0 0 0 0 0 0 1 0 0 inf 9 0
3 enabled
]=] },
    ["3d"] = { name = "build-3d-1.json", out = [=[
Strip 1 (1, 2, 3) (0, 0.6, 0, 0.8) (1, 2, 3) (1, 1, 1, 1)  false []
Wheel 2 (0, 0, 1e-07) (0, 0, 0, -1) (1, 1, 1) (1, 1, 1, 1)  false []
  configurable true 1 -inf inf 0 0 0 0 0 0 0 1 1 inf inf 0
2 enabled
]=] },
  } do
    it("of a build in " .. space .. " opens whole, and is written again as it was", function()
      local folder <close> = harness.folder()
      assert.same({ out = build.out, err = "", status = 0 },
        folder:ondo("run", fixtures .. "machine.lua", "--headless", "--ticks", 1, "--set",
          "space=" .. space, "--data", "."))
      assert.equal(harness.read(fixtures .. build.name), folder:read("builds/again.json"))
    end)
  end

  it("of a replay plays without a difference", function()
    local result = run("--replay", fixtures .. "replay-1.json")
    assert.same({ "", 0 }, { result.err, result.status })
    harness.assert_contains(result.out, "move (0, -1) on visit 4\n")
  end)
end)
