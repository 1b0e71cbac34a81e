local harness = require "support.harness"
local picture = require "support.picture"

local BACKGROUND, RED, GREEN = "0d111f", "ff0000", "00ff00"

local function shoot(source, ticks)
  local folder <close> = harness.folder { ["main.lua"] = source }
  local result = folder:ondo("run", ".", "--headless", "--ticks", ticks or 0, "--screenshot", "shot.png")
  assert.same({ out = "", err = "", status = 0 }, result)
  return picture.from_png(folder, "shot.png")
end

describe("a headless screenshot", function()
  it("has the origin in the centre, y up, and 40 pixels to a unit", function()
    local shot = shoot [[Draw.Box { width = 2, height = 1, color = "#f00", offset = Vector2(3, 2) }]]
    assert.same({ 1280, 720, BACKGROUND }, { shot.width, shot.height, shot:at(0, 0) })
    assert.same({ 720, 799 }, { shot:span(260, RED) })
    assert.same({ 720, 799 }, { shot:span(299, RED) })
    assert.same({ BACKGROUND, BACKGROUND }, { shot:at(760, 259), shot:at(760, 300) })
  end)

  it("has the game's size, and places screen shapes in pixels with y down", function()
    local shot = shoot [[
      Game { width = 320, height = 200 }
      Draw.Box { width = 20, height = 10, color = "#f00", screen = "top-left", offset = Vector2(30, 15) }]]
    assert.same({ 320, 200 }, { shot.width, shot.height })
    assert.same({ 20, 39 }, { shot:span(10, RED) })
    assert.equal(BACKGROUND, shot:at(30, 20))
  end)

  it("draws circles round and whole, with smooth edges", function()
    local shot = shoot [[Draw.Circle { radius = 2, color = "#f00" }]]
    local blended = 0
    for y = 270, 450 do
      for x = 550, 730 do
        local distance, color = math.sqrt((x - 639.5) ^ 2 + (y - 359.5) ^ 2), shot:at(x, y)
        if math.abs(distance - 80) > 1 then assert.equal(distance < 80 and RED or BACKGROUND, color) end
        if color ~= RED and color ~= BACKGROUND then blended = blended + 1 end
      end
    end
    assert.is_true(blended > 200)
  end)

  it("turns shapes anticlockwise", function()
    local shot = shoot [[Draw.Box { width = 8, height = 0.5, rotation = 45, color = "#f00" }]]
    assert.same({ RED, BACKGROUND }, { shot:at(640 + 80, 360 - 80), shot:at(640 + 80, 360 + 80) })
  end)

  it("puts higher layers in front", function()
    local shot = shoot [[
      Draw.Circle { radius = 1, color = "#0f0", layer = 1 }
      Draw.Circle { radius = 2, color = "#f00" }]]
    assert.same({ GREEN, RED }, { shot:at(640, 360), shot:at(700, 360) })
  end)

  it("blends a translucent shape evenly, with no seams", function()
    local shot = shoot [[Draw.Circle { radius = 3, color = "#ff000080" }]]
    local color = shot:at(640, 360)
    assert.near((0xff + 0x0d) / 2, tonumber(color:sub(1, 2), 16), 2)
    for y = 280, 440 do
      for x = 560, 720 do assert(shot:at(x, y) == color, ("a seam at %d, %d"):format(x, y)) end
    end
  end)

  it("shows the part of a huge shape that is in view", function()
    local shot = shoot [[Draw.Box { width = 1e9, height = 2, color = "#f00" }]]
    assert.same({ 0, 1279 }, { shot:span(320, RED) })
    assert.same({ 0, 1279 }, { shot:span(399, RED) })
    assert.equal(BACKGROUND, shot:at(640, 400))
  end)

  it("draws more shapes than one batch holds", function()
    local shot = shoot [[
      Script("Dot", function() Draw.Circle { radius = 0.2, color = "#f00" } end)
      local k = Loop.Index() - 1
      On.Ready().Do(For(1500).Do(Prefab.Instantiate("Dot").At(Vector2(k % 50 / 2 - 12, k // 50 / 2 - 7))))]]
    for k = 0, 1499 do assert.equal(RED, shot:at(160 + k % 50 * 20, 640 - k // 50 * 20)) end
  end)

  it("shows the last tick, before When.Quit", function()
    local shot = shoot([[
      Draw.Box { width = 1, height = 1, color = "#f00" }
      On.Update().Do(Transform.MoveBy(Vector2(1, 0)))
      When.Quit().Do(Transform.MoveBy(Vector2(-9, 0)))]], 3)
    assert.same({ 740, 779 }, { shot:span(360, RED) })
  end)

  for _, path in ipairs { "absent/shot.png", "/dev/full" } do
    it("is an error if it cannot be written to " .. path .. ", and When.Quit still runs", function()
      local folder <close> = harness.folder { ["main.lua"] = "When.Quit().Do(Debug.Log('quit'))" }
      local result = folder:ondo("run", ".", "--headless", "--ticks", 0, "--screenshot", path)
      assert.same({ "quit\n", 1, 1 }, { result.out, result.status, #harness.lines(result.err) })
      harness.assert_contains(result.err, "cannot write the screenshot '" .. path .. "'")
    end)
  end
end)
