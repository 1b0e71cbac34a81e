local display = require "support.display"
local harness = require "support.harness"

local RED = "ff0000"

local SHIP = [[
Game { title = "Test flight" }
Script("Ship", function()
  Draw.Box { width = 1, height = 1, color = "#f00" }
  On.Input("Move").Do(Transform.Move(Input.Direction(), 5.0))
  -- However slow the test is, the ship stays in view.
  On.LateUpdate().Do(If(Transform.Position().x.Above(4)).Then(Transform.SetPosition(Vector2(4, 0))))
  When.Quit().Do(Debug.Log("ended at ", Transform.Position()))
end)
On.Ready().Do(Prefab.Instantiate("Ship"), Debug.Log("ready"))
]]

--- Is the red of a row centred on x, and this wide? A soft edge may take a pixel from either end.
local function ship_at(x, y, width)
  return function(shown)
    local first, last = shown:span(y, RED)
    return first and math.abs(first - (x - width / 2)) <= 1 and math.abs(last + 1 - (x + width / 2)) <= 1
  end
end

describe("a window", function()
  it("shows the ship move while a real key is down", function()
    local folder <close> = harness.folder { ["main.lua"] = SHIP }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".")
    assert.equal("ready", game:read_line())
    screen:focus("Test flight")
    screen:wait_for("the ship in the centre", ship_at(640, 360, 40))

    screen:xdotool("keydown", "d")
    screen:wait_for("the ship on the right", ship_at(800, 360, 40))
    screen:xdotool("keyup", "d")

    game:signal("INT")
    assert.same({ "ended at (4, 0)\n", 0 }, { game:wait() })
  end)

  it("runs When.Quit and keeps the profile when it is closed", function()
    local folder <close> = harness.folder {
      ["main.lua"] = SHIP .. "Profile.closed = false\nWhen.Quit().Do(Profile.closed.Set(true))",
    }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".")
    assert.equal("ready", game:read_line())
    screen:close(screen:focus("Test flight"))
    assert.same({ "ended at (0, 0)\n", 0 }, { game:wait() })
    harness.assert_contains(folder:read("share/ondo/games/test-flight/profile.json"), '"closed": true')
  end)

  it("scales the picture to fit when it is resized", function()
    local folder <close> = harness.folder { ["main.lua"] = SHIP }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".")
    assert.equal("ready", game:read_line())
    screen:xdotool("windowsize", "--sync", screen:focus("Test flight"), 640, 600)
    screen:wait_for("a ship of half the size, between bars", function(shown)
      return ship_at(320, 300, 20)(shown) and shown:at(320, 119) == "04050a" and shown:at(320, 120) == "0d111f"
    end)
  end)

  it("keeps to a timeline and to --ticks when a frame takes many ticks", function()
    local folder <close> = harness.folder {
      ["main.lua"] = [[
        Game { rate = 1000 }
        On.Input("Jump").Do(Debug.Log(Time.Tick()))
        When.Quit().Do(Debug.Log("quit ", Time.Tick()))]],
      ["keys.txt"] = "101 key Space down\n103 key Space up\n157 key Space down\n158 key Space up\n",
    }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".", "--timeline", "keys.txt", "--ticks", 203)
    assert.same({ "101\n102\n157\nquit 203\n", 0 }, { game:wait() })
  end)

  it("takes the same screenshot as a headless run", function()
    local folder <close> = harness.folder { ["main.lua"] = SHIP }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".", "--ticks", 2, "--screenshot", "window.png")
    assert.same({ "ready\nended at (0, 0)\n", 0 }, { game:wait() })
    folder:ondo("run", ".", "--headless", "--ticks", 2, "--screenshot", "headless.png")
    assert.is_true(folder:read("window.png") == folder:read("headless.png"))
  end)
end)
