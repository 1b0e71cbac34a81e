-- The inspector in screenshots and in a real window. tests/unit/inspector_test.c reads what it writes.
local display = require "support.display"
local harness = require "support.harness"
local picture = require "support.picture"

local PICKED, BACKGROUND = "ffcd5c", "202020"

local GAME = [[
Game { title = "Yard" }
Script("Cat", function() Hitbox.Box(4, 4) Draw.Circle { color = "#f00" } end)
Input.Button("Ask", "key:K")
Var.clicks = 0
On.Ready().Do(Camera.SetBackground("#202020"), Prefab.Instantiate("Cat").At(Vector2(-3, 2)), Debug.Log("ready"))
On.Mouse("Click").Do(Var.clicks.Increment())
On.Input("Ask").IsPressed().Do(Debug.Log(Var.clicks, " ", Mouse.Position()))
]]

local function cat_is_picked(shown) return shown:at(520, 280) == PICKED and shown:span(240, PICKED) end
local function is_open(shown) return shown:at(1100, 14) ~= BACKGROUND and shown:at(640, 14) == BACKGROUND end

describe("--inspect", function()
  it("puts the inspector into a screenshot", function()
    local folder <close> = harness.folder { ["main.lua"] = GAME }
    folder:ondo("run", ".", "--headless", "--ticks", 1, "--inspect", "Cat", "--screenshot", "shot.png")
    local shown = picture.from_png(folder, "shot.png")
    local left, right = shown:span(240, PICKED)
    assert.is_true(is_open(shown) and math.abs(left - 440) <= 1 and math.abs(right - 600) <= 1)
  end)

  it("lists the scripts if it names none", function()
    local folder <close> = harness.folder { ["main.lua"] = GAME }
    assert.same({ out = "", err = "ondo: error: there is no script 'Dog' to inspect; the game has Main, Cat\n",
      status = 1 }, folder:ondo("run", ".", "--headless", "--inspect", "Dog#2"))
  end)

  it("changes neither the hash nor a save, and nor does --trace", function()
    local folder <close> = harness.folder()
    local function outcome(...)
      local result = folder:ondo("run", harness.root .. "/samples/brawler", "--headless", "--ticks", 600, "--hash",
        "--timeline", harness.root .. "/tests/timelines/brawler-win.txt", "--save", "save.json", ...)
      return { assert(result.out:match("hash %x+")), folder:read("save.json") }
    end
    assert.same(outcome(), outcome("--inspect", "Punk", "--trace"))
  end)
end)

describe("F8", function()
  it("opens the inspector, whose mouse the game knows nothing of, in a pause too", function()
    local folder <close> = harness.folder { ["main.lua"] = GAME }
    local screen <close> = display.open(folder)
    local game <close> = screen:play(".")
    assert.equal("ready", game:read_line())
    screen:focus("Yard")
    screen:xdotool("mousemove", 700, 100, "click", 1, "key", "k")
    assert.equal("1 (700, 100)", game:read_line())

    screen:xdotool("key", "F2", "key", "F8")
    screen:wait_for("the inspector", is_open)
    screen:xdotool("mousemove", 450, 210, "click", 1)
    screen:wait_for("the cat", cat_is_picked)
    screen:xdotool("key", "F2", "key", "k")
    assert.equal("1 (700, 100)", game:read_line())

    screen:xdotool("key", "F8", "click", 1)
    screen:wait_for("only the game", function(shown) return not is_open(shown) end)
    screen:xdotool("key", "k")
    assert.equal("2 (450, 210)", game:read_line())
  end)
end)
