local harness = require "support.harness"
local picture = require "support.picture"

local HULL, SHOT, PAUSE_SIGN = "44ccff", "ffee99", "ffffff"

local function play(ticks, timeline)
  local folder <close> = harness.folder { ["keys.txt"] = timeline }
  local game = harness.root .. "/samples/hello"
  local result = folder:ondo("run", game, "--headless", "--ticks", ticks, "--timeline=keys.txt", "--screenshot=a.png")
  assert.same({ out = "", err = "", status = 0 }, result)
  return picture.from_png(folder, "a.png")
end

describe("samples/hello", function()
  it("moves the ship five units a second", function()
    local shot = play(60, "1 key W down\n")
    assert.equal(HULL, shot:at(640, 360 - 5 * 40))
    assert.not_equal(HULL, shot:at(640, 360))
  end)

  it("fires ahead, again and again", function()
    local nearest, farthest = play(30, "1 key J down\n"):span(360, SHOT)
    assert.is_true(nearest > 640 and farthest - nearest > 200)
  end)

  it("stands still behind a sign while paused, and then goes on", function()
    local timeline = "1 key D down\n30 key Escape down\n31 key Escape up\n100 key Escape down\n"
    local early, late, resumed = play(40, timeline), play(90, timeline), play(130, timeline)
    assert.equal(PAUSE_SIGN, early:at(640 + 28, 360))
    assert.is_true(early.bytes == late.bytes)
    assert.not_equal(PAUSE_SIGN, resumed:at(640 + 28, 360))
    assert.equal(HULL, resumed:at(640 + 5 * 40, 360))
  end)
end)
