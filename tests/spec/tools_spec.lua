-- The author's tools in a real window.
local display = require "support.display"
local harness = require "support.harness"

local RED, GREEN, ERROR_HEADING = "ff0000", "00ff00", "ff6060"

local function lamp(color)
  return ([[
Game { title = "Lamp" }
Draw.Box { size = 4, color = %q }
Draw.Sprite { image = "dot.png", offset = Vector2(0, -6) }
On.Ready().Do(Debug.Log("ready"))
]]):format(color)
end

local function paint_dot(folder, color)
  folder:write("dot.ppm", "P6 1 1 255 " .. color:gsub("..", function(hex) return string.char(tonumber(hex, 16)) end))
  folder:write("dot.png", folder:run { "pnmtopng", "dot.ppm" }.out)
end

local function shows_error(shown) return shown:span(55, ERROR_HEADING) end

--- Reads the log up to the first line that matches, and returns its captures.
local function read_until(game, pattern)
  for line in function() return game:read_line() end do
    if line:match(pattern) then return line:match(pattern) end
  end
  error("the game ended without a line like " .. pattern, 2)
end

describe("a window", function()
  it("shows an edit, shows a broken one's error over the game until it is mended, and follows an asset", function()
    local folder <close> = harness.folder { ["main.lua"] = lamp("#f00") }
    paint_dot(folder, RED)
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".")
    assert.equal("ready", game:read_line())
    screen:wait_for("a red lamp", function(shown) return shown:at(640, 360) == RED and shown:at(640, 600) == RED end)

    folder:write("main.lua", lamp("#0f0"))
    screen:wait_for("a green lamp", function(shown) return shown:at(640, 360) == GREEN and not shows_error(shown) end)

    folder:write("main.lua", lamp("#00f") .. "Draw.Cirlce {}")
    screen:wait_for("an error", function(shown) return shows_error(shown) and shown:at(640, 360) == GREEN end)
    folder:write("main.lua", lamp("#f00") .. "-- Mended.")
    screen:wait_for("no error", function(shown) return shown:at(640, 360) == RED and not shows_error(shown) end)

    paint_dot(folder, GREEN)
    screen:wait_for("a green dot", function(shown) return shown:at(640, 600) == GREEN end)
    game:signal("INT")
    assert.same({ "main.lua:5: error: Draw has no .Cirlce; did you mean 'Circle'?\n", 1 }, { game:wait() })
  end)

  --- K makes it say where it is.
  local CLOCK = [[
Game { title = "Clock" }
Input.Button("Ask", "key:K")
Input.Button("Help", "key:F1")
Var.presses = 0
On.Every(0.5).Do(Debug.Log("half ", Time.Elapsed() * 2))
On.Input("Jump").IsPressed().Do(Var.presses.Increment(), Debug.Log("jump at ", Time.Tick()))
On.Input("Ask").IsPressed().Do(Debug.Log("asked at ", Time.Tick(), " after ", Var.presses, " ", Input.IsHeld("Jump")))
On.Input("Help").IsPressed().Do(Debug.Log("help"))
When.Quit().Do(Debug.Log("quit at ", Time.Tick(), " after ", Var.presses))
]]

  it("pauses, steps, rewinds, replays the past step by step, and records it all", function()
    local folder <close> = harness.folder { ["main.lua"] = CLOCK }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".", "--record", "r.json", "--hash")
    screen:focus("Clock")
    read_until(game, "^half 1")
    screen:xdotool("key", "F2", "space", "F3")
    local tick = tonumber((read_until(game, "^jump at (%d+)")))
    screen:xdotool("key", "F3", "F3", "k", "F3")
    assert.same({ tostring(tick + 3), "1" }, { read_until(game, "^asked at (%d+) after (%d)") })

    -- Four steps back is just before the jump, which comes again with the first step on.
    screen:xdotool("key", "F6", "F6", "F6", "F6", "F3")
    assert.equal(tostring(tick), read_until(game, "^jump at (%d+)"))
    screen:xdotool("key", "F6", "F2", "k")
    assert.same({ "0", "false" }, { read_until(game, "^asked at %d+ after (%d) (%a+)") })

    game:signal("INT")
    local ending = game:wait():match("quit at.*")
    local replayed = folder:ondo("run", ".", "--headless", "--replay", "r.json", "--hash")
    assert.same({ "", ending }, { replayed.err, replayed.out:match("quit at.*") })
    assert.equal(2, select(2, replayed.out:gsub("jump", "")))
  end)

  it("records a run in which the profile and a slot keep what was rewound, and that ends in the past", function()
    local folder <close> = harness.folder { ["main.lua"] = CLOCK .. [[
      Profile.jumps = 0
      On.Input("Jump").IsPressed().Do(Profile.jumps.Increment(), Save.Write(1))
      On.Input("Ask").IsPressed().Do(Debug.Log("kept ", Profile.jumps), Save.Load(1))
      When.Loaded().Do(Debug.Log("loaded ", Var.presses))]] }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".", "--record", "r.json", "--hash")
    screen:focus("Clock")
    read_until(game, "^half 1")
    screen:xdotool("key", "F2", "space", "F3", "F3", "F6", "F6", "F6", "F2", "k")
    assert.equal("1", read_until(game, "^kept (%d)"))
    assert.equal("1", read_until(game, "^loaded (%d)"))
    screen:wait_for("no bar", function(shown) return not shown:span(698, "ffcd5c") end)
    screen:xdotool("key", "F6")
    screen:wait_for("the bar", function(shown) return shown:span(698, "ffcd5c") end)
    game:signal("INT")
    local ending = game:wait():match("quit at.*")
    local replayed = folder:ondo("run", ".", "--headless", "--replay", "r.json", "--hash")
    assert.same({ "", ending }, { replayed.err, replayed.out:match("quit at.*") })
    assert.matches("kept 1\n.*loaded 1\n", replayed.out)
  end)

  it("rewinds for as long as the key is held, and knows what is held when play goes on", function()
    local folder <close> = harness.folder { ["main.lua"] = CLOCK }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".")
    screen:focus("Clock")
    read_until(game, "^half 2")
    screen:xdotool("keydown", "F6")
    -- The bar is empty at the oldest moment, and the status still shows.
    screen:wait_for("the bar", function(shown) return shown:span(698, "ffcd5c") end)
    screen:wait_for("the start", function(shown) return not shown:span(698, "ffcd5c") end)
    screen:xdotool("keyup", "F6", "keydown", "space", "key", "F2", "k")
    assert.equal("1", read_until(game, "^jump at (%d+)"))
    assert.equal("true", read_until(game, "^asked at %d+ after 1 (%a+)"))
    screen:xdotool("keyup", "space")
  end)

  it("leaves its keys to the game under --no-tools", function()
    local folder <close> = harness.folder { ["main.lua"] = CLOCK }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".", "--no-tools")
    screen:focus("Clock")
    screen:xdotool("key", "F2", "F1")
    assert.equal("help", read_until(game, "^help"))
  end)

  it("repeats a marked jump in the platformer, and the same jump goes higher after an edit", function()
    local folder <close> = harness.folder()
    assert.equal(0, folder:run { "cp", "-R", harness.root .. "/samples/platformer/.", "." }.status)
    local source = folder:read("main.lua") .. [[
      local hero = Object.First("Hero")
      local height = hero.Position().y
      Var.peak, Var.since = 0, 0
      On.Input("Jump").IsPressed().Do(
        Var.since.Set(Time.Tick()), Var.peak.Set(height), WaitUntil(height.Above(Var.peak)),
        While(height.AtLeast(Var.peak)).Do(Var.peak.Set(height), Wait(0)),
        Debug.Log("the jump of tick ", Var.since, " reached ", Var.peak, " at speed ", hero.Var.jumpSpeed))
      On.After(0.5).Do(Debug.Log("standing"))]]
    folder:write("main.lua", source)
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".")
    screen:focus("Fox Crossing")
    read_until(game, "^standing")

    local function next_jump(speed)
      return { read_until(game, "^the jump of tick (%d+) reached (.*) at speed " .. speed) }
    end
    screen:xdotool("key", "F7", "keydown", "space")
    local played = next_jump(19)
    -- The loop must be long enough for a higher jump to reach its peak.
    screen:xdotool("key", "F2")
    for _ = 1, 3 do screen:xdotool("key", "--repeat", 10, "F3") end
    screen:xdotool("keyup", "space", "key", "F7")
    assert.same(played, next_jump(19))
    assert.same(played, next_jump(19))

    folder:write("main.lua", (source:gsub("jumpSpeed = 19", "jumpSpeed = 26")))
    local tuned = next_jump(26)
    assert.equal(played[1], tuned[1])
    assert.is_true(tonumber(tuned[2]) > tonumber(played[2]) + 2)
    assert.same(tuned, next_jump(26))
  end)
end)
