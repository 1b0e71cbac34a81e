local display = require "support.display"
local harness = require "support.harness"
local picture = require "support.picture"

local program = os.getenv("ONDO_EMBED_GAME") or "build/samples/embed-game/embed-game"
if program:sub(1, 1) ~= "/" then program = harness.root .. "/" .. program end

local SAMPLE = harness.root .. "/samples/embed-game/"
local RULES = harness.read(SAMPLE .. "main.lua")
local DUMMY = { SDL_VIDEODRIVER = "dummy", SDL_AUDIODRIVER = "dummy" }

local function replace(text, old, new)
  local first, last = text:find(old, 1, true)
  assert(first, "main.lua no longer has " .. old)
  return text:sub(1, first - 1) .. new .. text:sub(last + 1)
end

local function copy(rules)
  return harness.folder { ["main.lua"] = rules, ["chime.wav"] = harness.read(SAMPLE .. "chime.wav") }
end

--- What a run without a mistake prints.
local function play(rules, ...)
  local folder <close> = copy(rules)
  local result = folder:run { env = DUMMY, program, ... }
  assert.same({ "", 0 }, { result.err, result.status })
  return result.out
end

local function read_until(process, text)
  local seen = {}
  for line in function() return process:read_line() end do
    seen[#seen + 1] = line
    if line:find(text, 1, true) then return line end
  end
  error(("the game ended without saying %q:\n%s"):format(text, table.concat(seen, "\n")))
end

--- The rules, with a hero that rolls from point to point, jumps at edges, and waits for the ferry.
local function with_autopilot(rules)
  return replace(rules, 'local stick = Input.Value("Move")', [[
  Var.route = List("vector2", 16, {
    Vector2(0, 3), Vector2(0, 9), Vector2(3.5, 9), Vector2(3, 11), Vector2(10, 11), Vector2(2, 11), Vector2(0, 11),
    Vector2(0, 14.5), Vector2(0, 21), Vector2(0, 11), Vector2(-3.5, 9), Vector2(-4, 11), Vector2(-7, 11),
    Vector2(-12, 11), Vector2(-16, 11),
  })
  Var.leg = 1
  local ferry = Object.First("Ferry").Position().x
  local way = IfElse(Var.leg.Is(14), Vector2(ferry, 11), Var.route.At(Var.leg)) - Vector2(here.x, here.z)
  local stick = way / Math.Max(way.Length(), 2)
  local ready = IfElse(Var.leg.Is(12), ferry.Above(-7.1), Or(Var.leg.IsNot(14), ferry.Below(-11.9)))
  local edge = Host.FloorBelow(here + Vector3(stick.x, 0, stick.y) * 0.6).Below(-5)
  On.Update().Do(
    If(And(way.Length().Below(0.7), ready, Var.leg.Below(15))).Then(Var.leg.Increment()),
    If(And(edge, Host.IsGrounded())).Then(Var.velocity.y.Set(10))
  )]])
end

describe("the embedded game", function()
  it("rests on its floor, collects a gem, and falls until it has lost", function()
    assert.equal("", play(RULES, "--ticks", 300))
    assert.equal("gem 1\n", play(RULES, "--ticks", 60, "--hold", "W"))
    assert.equal("fell\nfell\nfell\nlost\n", play(RULES, "--ticks", 900, "--hold", "S"))
  end)

  it("can be won, by way of the pad and the ferry", function()
    local peaceful = replace(RULES, "DistanceTo(hero).Below(5)", "DistanceTo(hero).Below(0)")
    assert.equal("gem 1\ngem 2\ngem 3\ngem 4\ngem 5\ngem 6\nwon\n", play(with_autopilot(peaceful), "--ticks", 2400))
  end)

  it("has chasers that go for the hero, but not over an edge", function()
    local function knocked_about(start)
      return play(replace(RULES, "START = Vector3(0, 1, 0)", "START = " .. start) .. [[
        On.Ready().Do(WaitUntil(hero.Var.velocity.y.Above(3)), Debug.Log("hit"))
        On.After(5).Do(ForEach("Chaser").Do(If(Loop.Item().Position().y.Below(0)).Then(Debug.Log("chaser fell"))))
      ]], "--ticks", 300)
    end
    assert.matches("^hit\n", knocked_about("Vector3(-2, 1, 10)"))
    assert.equal("", knocked_about("Vector3(7.8, 2, 13.2)"))
  end)

  it("drops its entities with their objects, so that restarts never fill its array", function()
    local restarts = 'On.Every(0.05).Do(If(Time.Tick().Below(150)).Then(Scene.Load("Level")))'
    assert.equal("gem 1\n", play(RULES .. restarts, "--ticks", 210, "--hold", "W"))
  end)

  it("draws the hero, and a fade that ends with the object that waits for it", function()
    local function hero_color(more)
      local folder <close> = copy(RULES .. more)
      assert.equal(0, folder:run { env = DUMMY, program, "--ticks", 60, "--screenshot", "shot.bmp" }.status)
      assert.equal(0, folder:run { "sh", "-c", "bmptopnm shot.bmp | pnmtopng -force >shot.png" }.status)
      return picture.from_png(folder, "shot.png"):channels(480, 365)
    end
    local red, green, blue = hero_color("")
    assert.is_true(red > 200 and green < red - 50 and blue < green, ("%d %d %d"):format(red, green, blue))
    local fade = ' Script("Dusk", function() On.After(0.1).Do(Host.Fade(1, 0.8)) end)'
      .. ' On.Ready().Do(Prefab.Instantiate("Dusk").Into(Var.dusk)) '
    assert.is_true(hero_color(fade .. "Var.dusk = Object.None") < 40)
    assert.equal(red, (hero_color(fade .. "On.After(0.7).Do(Object.Destroy(Var.dusk))")))
  end)

  it("takes an edit while it runs, keeps its state, and outlasts a broken one", function()
    local still = replace(RULES, "Var.speed = 7", "Var.speed = 0")
    local folder <close> = copy(replace(still, "START = Vector3(0, 1, 0)", "START = Vector3(0, 1, 3)"))
    local game <close> = folder:start { env = DUMMY, program, "--hold", "S" }
    read_until(game, "gem 1")
    folder:write("main.lua", RULES .. "Oops()")
    assert.matches("main.lua:%d+: error: .*Oops", read_until(game, "error"))
    -- The hero gets its speed back, and so rolls off the island.
    folder:write("main.lua", replace(RULES, 'Debug.Log("fell")', 'Debug.Log("fell with ", GVar.gems), Game.Quit()'))
    assert.equal("fell with 1", read_until(game, "fell"))
    assert.same({ "", 0 }, { game:wait() })
  end)

  it("hears real keys, and shows a broken edit in its title", function()
    local folder <close> = copy(RULES)
    local screen <close> = display.open(folder)
    local env = { DISPLAY = screen.name, SDL_VIDEODRIVER = "x11", SDL_AUDIODRIVER = "dummy" }
    env.SDL_RENDER_DRIVER, env.SDL_FRAMEBUFFER_ACCELERATION, env.LSAN_OPTIONS = "software", 0, "detect_leaks=0"
    local game <close> = folder:start { env = env, program }
    screen:focus("Skyroll")
    screen:xdotool("keydown", "Up")
    read_until(game, "gem 1")
    folder:write("main.lua", RULES .. "Oops()")
    screen:focus("main.lua.*Oops.*")
    folder:write("main.lua", RULES)
    screen:focus("Skyroll")
  end)

  it("refuses a wrong call, and a folder without a game", function()
    local folder <close> = harness.folder()
    for _, words in ipairs { { "--ticks" }, { "--ticks", "x" }, { "--hold", "Nokey" }, { "--fast" } } do
      assert.equal(2, folder:run { env = DUMMY, program, table.unpack(words) }.status)
    end
    local result = folder:run { env = DUMMY, program }
    assert.equal(1, result.status)
    harness.assert_contains(result.err, "main.lua")
  end)
end)
