local display = require "support.display"
local harness = require "support.harness"
local media = require "support.media"
local picture = require "support.picture"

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

local GALLERY = [[
Game { title = "Gallery" }
for i, smooth in ipairs { false, true } do
  Draw.Sprite { image = "a.png", columns = 2, frame = i, height = 3.025, offset = Vector2(4 * i, 0), smooth = smooth }
end
Draw.Sprite { image = "a.png", height = 2, offset = Vector2(6, 4), smooth = true, rotation = 20, color = "#ff08" }
Draw.Circle { radius = 0.4, offset = Vector2(-8, 0) }
Draw.Circle { radius = 3, softness = 3, blend = "add", color = "#f80", offset = Vector2(2, 1) }
Draw.Circle { radius = 11, outline = 1, color = "#0f08" }
Draw.Box { width = 5, height = 2, corner = 0.5, softness = 0.3, rotation = 10, offset = Vector2(-5, 3) }
Draw.Text { text = "Größe 12", size = 1.1, offset = Vector2(-4, -3) }
On.Ready().Do(Camera.SetBackground("#234"))
]]

--- The greatest difference in any channel, over every row and a third of the columns.
local function difference(a, b, enough)
  local most = 0
  for y = 0, a.height - 1 do
    for x = y % 3, a.width - 1, 3 do
      if a:at(x, y) ~= b:at(x, y) then
        local first, second = { a:channels(x, y) }, { b:channels(x, y) }
        for i = 1, 3 do most = math.max(most, math.abs(first[i] - second[i])) end
        if most > enough then return most end
      end
    end
  end
  return most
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

  it("gives the mouse in the game's pixels, between bars too", function()
    local folder <close> = harness.folder {
      ["main.lua"] = SHIP .. [[On.Mouse("Click").Do(Debug.Log(Mouse.Position(), Mouse.WorldPosition()))]],
    }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".")
    assert.equal("ready", game:read_line())
    screen:xdotool("windowsize", "--sync", screen:focus("Test flight"), 640, 600)
    screen:wait_for("a ship of half the size", ship_at(320, 300, 20))
    screen:xdotool("mousemove", 420, 260, "click", 1)
    assert.equal("(840, 280)(5, 2)", game:read_line())
  end)

  it("keeps F11 and Alt+Enter from the game, but not Enter", function()
    local folder <close> = harness.folder {
      ["main.lua"] = SHIP .. [[
        Input.Button("Go", "key:Return", "key:F11")
        Var.presses = 0
        On.Input("Go").IsPressed().Do(Var.presses.Increment())
        On.Input("Jump").IsPressed().Do(Debug.Log(Var.presses))]],
    }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".")
    assert.equal("ready", game:read_line())
    screen:focus("Test flight")
    screen:xdotool("key", "F11", "alt+Return", "Return", "space")
    assert.equal("1", game:read_line())
  end)

  it("shows a ship on its way between two ticks", function()
    local folder <close> = harness.folder {
      ["main.lua"] = [[
        Game { rate = 2 }
        Draw.Box { width = 1, height = 1, color = "#f00" }
        On.Update().Do(Transform.SetPosition(Vector2(Time.Tick() % 2 * 2, 0)))]],
    }
    local screen <close> = display.open(folder)
    local _ <close> = screen:play(".")
    screen:wait_for("the ship between its two places", function(shown)
      local first = shown:span(360, RED)
      return first and first > 630 and first < 690
    end)
  end)

  for renderer, tolerance in pairs { opengl = 4, software = 0 } do
    it("shows what a screenshot does, with SDL's " .. renderer .. " renderer", function()
      local files = { ["main.lua"] = GALLERY, ["a.png"] = media.grid({ { RED, "0000ff80", "00ff00", "ffffff00" } }, 4) }
      local shot = picture.of_game(files)
      local folder <close> = harness.folder(files)
      local screen <close> = display.open(folder, { SDL_RENDER_DRIVER = renderer })
      local _ <close> = screen:play(".")
      screen:wait_for("the screenshot", function(shown) return difference(shot, shown, tolerance) <= tolerance end)
    end)
  end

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
