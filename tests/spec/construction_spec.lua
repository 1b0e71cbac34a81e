-- The construction kit, played through small games. Their L key lists the build, and K what the editor holds.
local Hand = require "support.hand"
local harness = require "support.harness"
local picture = require "support.picture"

local FLAT = [[{
  "connectors": [
    { "name": "hole" },
    { "name": "pin", "joint": { "kind": "hinge" } },
    { "name": "drive", "fits": ["hole"], "joint": { "kind": "hinge", "speed": 90 } },
    { "name": "plug", "fits": ["plug"], "step": 360 }
  ],
  "parts": [
    { "name": "Bar", "symmetry": 180, "body": { "ignores": ["Part"] }, "hitboxes": [{ "size": [4.5, 0.5] }],
      "sockets": [{ "connector": "hole", "at": [-2, 0], "count": 2, "every": [4, 0] }],
      "looks": [{ "size": [4.5, 0.5], "color": "#fff" }] },
    { "name": "Pin", "tags": ["Small"], "symmetry": 0, "body": {}, "hitboxes": [{ "radius": 0.2 }],
      "sockets": [{ "connector": "pin", "count": 2 }], "looks": [{ "radius": 0.2, "layer": 1 }] },
    { "name": "Motor", "tags": ["Small"], "body": { "type": "static" }, "hitboxes": [{ "radius": 0.2 }],
      "sockets": [{ "connector": "drive" }], "looks": [{ "radius": 0.2, "layer": 1 }] },
    { "name": "Rail", "hitboxes": [{ "size": [2, 0.5], "at": [0, 0.5] }],
      "sockets": [{ "connector": "plug", "at": [-1, 0] }, { "connector": "plug", "at": [1, 0], "rotation": 30 }] }
  ]
}]]

-- The studs' axes point up. The hook's points along z, and lies where a brick's second stud does.
local SOLID = [[{
  "connectors": [{ "name": "stud", "fits": ["tube"], "step": 90 }, { "name": "tube" }],
  "parts": [
    { "name": "Brick", "symmetry": 180, "hitboxes": [{ "size": [2, 1, 1], "at": [0, 0.5, 0] }], "sockets": [
      { "connector": "stud", "at": [-0.5, 1, 0], "count": 2, "every": [1, 0, 0], "rotation": [-90, 0, 0] },
      { "connector": "tube", "at": [-0.5, 0, 0], "count": 2, "every": [1, 0, 0], "rotation": [-90, 0, 0] }] },
    { "name": "Hook", "hitboxes": [{ "size": [0.2, 0.2, 0.2], "at": [0, 0.1, 0] }], "sockets": [
      { "connector": "tube", "rotation": [-90, 0, 0] }, { "connector": "tube", "at": [1, 0, 0] }] }
  ]
}]]

local LISTING = [[
for key, part in ipairs(parts) do
  Input.Button(part.name, "key:" .. key)
  When.Input(part.name).IsPressed().Do(Construction.Choose(part.name))
end
local part, socket = Loop.Item(), Socket.Name(Loop.Item(), Loop.Index())
Input.Button("List", "key:L")
When.Input("List").IsPressed().Do(Local.line.Set("build:"), For(200).Do(Local.id.Set(Loop.Index()),
  ForEach("Part").Do(If(part.Id().Is(Local.id)).Then(
    Local.line.Set(Text(Local.line, " ", part.Name(), Math.Round(part.Position(), 3), Math.Round(part.Forward(), 2))),
    For(Socket.Count(part)).Do(If(Not(Socket.IsFree(part, socket))).Then(
      Local.line.Set(Text(Local.line, " ", socket, IfElse(Joint.IsHolder(part, socket), "=", ""),
        IfElse(Joint.IsHolder(part, socket), Joint.Kind(part, socket), ""))))),
    Local.line.Set(Text(Local.line, ";"))))), Debug.Log(Local.line))
Input.Button("Ask", "key:K")
When.Input("Ask").IsPressed().Do(Debug.Log("holding ", Construction.Holding(), "; selected ", Construction.Selected(),
  "; hovered ", Construction.Hovered(), "; reason ", Construction.Reason(), "; undo ", History.UndoLabel()))
On.Message("Construction.Refused").Do(Debug.Log("refused: ", Message.Arg.reason))
]]

local function game(options, more, catalogue)
  return {
    ["parts.json"] = catalogue or FLAT,
    ["main.lua"] = table.concat({
      catalogue and catalogue:find("Brick") and 'Game { space = "3d" }' or "",
      'local Construction = require "ondo.kits.construction"',
      'local parts = Construction.Catalogue("parts.json")',
      "Construction.Editor { " .. (options or "") .. " }", more or "", LISTING,
    }, "\n"),
  }
end

local function hand() return Hand.new(40) end

local function play_in(folder, by, ...)
  folder:write("input.txt", by:timeline())
  local result = folder:ondo("run", ".", "--headless", "--ticks", by.tick, "--timeline=input.txt", ...)
  assert.same({ 0, "" }, { result.status, (result.err:gsub("[^\n]*note:[^\n]*\n", "")) })
  return harness.lines(result.out)
end

--- The log, which is the same without batches.
local function play(files, by)
  local folder <close> = harness.folder(files)
  local log = play_in(folder, by)
  assert.same(log, play_in(folder, by, "--no-batch"))
  return log
end

local function list(by) return by:key("L") end
local function undo(by) return by:key("Left Ctrl", "Z") end
local function redo(by) return by:key("Left Ctrl", "Y") end

--- A bar at the origin with a pin in its right hole, and nothing in the hand.
local function pinned() return hand():key("1"):click(0, 0):key("2"):click(2.25, 0.25):right() end
local PINNED = "build: Bar(0, 0)(1, 0) hole2; Pin(2, 0)(1, 0) pin1=hinge;"
local BOUNDS = "validators = { Construction.InBounds(Vector2(5, 5), Vector2(-5, -1)) }"

describe("the construction kit", function()
  it("snaps to the nearest socket that fits, only within its radius, and joins as the connector says", function()
    local by = list(pinned()):key("2"):click(-2, 0.75):key("3"):click(-1.75, 0)
    assert.same({ PINNED, "build: Bar(0, 0)(1, 0) hole1 hole2; Pin(2, 0)(1, 0) pin1=hinge; Pin(-2, 0.75)(1, 0);"
      .. " Motor(-2, 0)(1, 0) drive1=hinge;" }, play(game(), list(by)))
  end)

  it("keeps a part's angle on a round connector, and turns it to suit one with a step", function()
    local by = pinned():key("1"):wheel(2):click(3, 1.75):key("4"):click(0, -4):click(2, -4.25)
    assert.same({ "build: Bar(0, 0)(1, 0) hole2; Pin(2, 0)(1, 0) pin1=hinge pin2=hinge; Bar(3, 1.732)(0.5, 0.87) hole1;"
      .. " Rail(0, -4)(1, 0) plug2; Rail(1.866, -3.5)(0.87, 0.5) plug1=fixed;" }, play(game "turn = 30", list(by)))
  end)

  it("closes a loop, and undoes and redoes the last part with both its joints", function()
    local by = hand():key("2"):click(-2, 0):click(2, 0):key("1"):click(0.25, 0.25)
    local closed = "build: Pin(-2, 0)(1, 0) pin1=hinge; Pin(2, 0)(1, 0) pin1=hinge; Bar(0, 0)(1, 0) hole1 hole2;"
    assert.same({ closed, "build: Pin(-2, 0)(1, 0); Pin(2, 0)(1, 0);", closed },
      play(game(), list(redo(list(undo(list(by)))))))
  end)

  it("swings a little to close a loop, if the gap is the right length", function()
    local function bridged(x, y, notches)
      local by = hand():key("2"):click(0, 0):click(x, y):key("1"):wheel(notches):click(1, 1.75)
      return play(game "turn = 15", list(by))[1]:match("Bar.*")
    end
    assert.equal("Bar(1.2, 1.6)(0.6, 0.8) hole1 hole2;", bridged(2.4, 3.2, 4))
    assert.equal("Bar(1.2, 1.6)(-0.6, -0.8) hole1 hole2;", bridged(2.4, 3.2, -8))
    assert.equal("Bar(1, 1.732)(0.5, 0.87) hole1;", bridged(2.4, 3.3, 4))
  end)

  it("selects the topmost part, and deletes it in a step that brings its joints back", function()
    local by = pinned():click(2, 0):move(0, 0):key("K"):key("Delete")
    assert.same({ "holding ; selected Pin; hovered Bar; reason ; undo place Pin", "build: Bar(0, 0)(1, 0);", PINNED },
      play(game(), list(undo(list(by)))))
  end)

  it("makes one step of a drag, which leaves its joints and makes new ones", function()
    local by = list(pinned():drag(2, 0, -1.75, 0.25)):key("K")
    assert.same({ "build: Bar(0, 0)(1, 0) hole1; Pin(-2, 0)(1, 0) pin1=hinge;",
      "holding ; selected Pin; hovered Bar; reason ; undo move Pin", PINNED }, play(game(), list(undo(by))))
  end)

  it("carries a part by where it was grabbed, and turns it about that", function()
    local by = hand():key("1"):click(0, 0):right():pull(1, 0, 1, 3):key("R"):up()
    assert.same({ "build: Bar(1, 2)(0, 1);" }, play(game(), list(by)))
  end)

  it("makes no step of a drag that ends where it began", function()
    local by = pinned():pull(2, 0, 4, 4):move(2, 0):up():key("K")
    assert.same({ "holding ; selected Pin; hovered Pin; reason ; undo place Pin", PINNED }, play(game(), list(by)))
  end)

  it("puts a dragged part back when it is refused, cancelled or cut short by a reload", function()
    local by = list(pinned():drag(0, 0, 0, -3))
    list(by:pull(0, 0, 0, 3):right():up()):key("K")
    list(undo(by:pull(0, 0, 0, 3)):key("Space"):key("Delete"):now("reload main.lua"):wait(2):up())
    assert.same({ "refused: It is out of bounds", PINNED, PINNED,
      "holding ; selected Bar; hovered none; reason ; undo place Pin", PINNED }, play(game(BOUNDS), by))
  end)

  it("turns the selected part about its joint, unless that is refused", function()
    local by = list(pinned():click(0, 0):wheel(1))
    list(undo(list(by:wheel(-1))))
    assert.same({ "refused: It is out of bounds", PINNED,
      "build: Bar(2, 2)(0, -1) hole2; Pin(2, 0)(1, 0) pin1=hinge;", PINNED }, play(game(BOUNDS), by))
  end)

  it("follows a movement that is swapped as it runs", function()
    local files = game([[movement = "free", movements = { free = Construction.Free(), grid = Construction.Grid(2),
      slope = Construction.Along(Vector2(2, 2)), mirror = function(point) return -point end }]], [[
      for _, name in ipairs { "grid", "slope", "mirror" } do
        Input.Button(name, "key:" .. name:sub(1, 1))
        When.Input(name).IsPressed().Do(Construction.SetMovement(name), Debug.Log(Construction.Movement()))
      end]])
    local by = hand():key("2"):click(1.25, 2.75):key("G"):click(1.25, 4.75):key("S"):click(6, 4):key("M"):click(3, 1)
    assert.same({ "grid", "slope", "mirror",
      "build: Pin(1.25, 2.75)(1, 0); Pin(2, 4)(1, 0); Pin(4, 6)(1, 0); Pin(-3, -1)(1, 0);" }, play(files, list(by)))
  end)

  local VALIDATORS = [[validators = {
    Construction.Validator(Transform.Position().y.Below(2), { reason = "High", refuses = false }),
    Construction.NoOverlap("Small", { parts = "Small" }),
    Construction.Validator(Transform.Position().x.Below(5),
      { parts = "Bar", reason = Text("x ", Transform.Position().x) }),
  }]]

  it("refuses or only warns, with a reason, for the parts that a validator is for", function()
    local by = hand():key("1"):click(0, 3):key("K"):click(6, 3):key("2"):click(0, 3):click(0.25, 3):click(6, 0)
    assert.same({ "holding Bar; selected none; hovered none; reason High; undo place Bar", "refused: x 6",
      "refused: Something is in the way", "build: Bar(0, 3)(1, 0); Pin(0, 3)(1, 0); Pin(6, 0)(1, 0);" },
      play(game(VALIDATORS), list(by)))
  end)

  it("does not scold for what it has just placed, until the next click", function()
    local by = hand():key("2"):click(0, 0):key("K"):click(0, 0):key("K")
    local held = "holding Pin; selected none; hovered none; reason %s; undo place Pin"
    assert.same({ held:format "", "refused: Something is in the way", held:format "Something is in the way" },
      play(game(VALIDATORS), by))
  end)

  it("draws a translucent ghost in the tint of its verdict", function()
    local folder <close> = harness.folder(game(VALIDATORS, 'On.Ready().Do(Camera.SetBackground("#000"))'))
    local function color_at(x, y)
      play_in(folder, hand():key("1"):move(x, y), "--screenshot=shot.png")
      return picture.from_png(folder, "shot.png"):at(640 + 40 * x, 360 - 40 * y)
    end
    assert.same({ "a0a0a0", "c09e38", "c03838" }, { color_at(0, 0), color_at(0, 3), color_at(6, 0) })
  end)

  it("keeps clicks on the UI out of the world, and is silent in a mode without its actions", function()
    local files = game("", [[
      UI.Panel("Tray", { anchor = "left", width = 200, height = 720 })
      UI.Button("Help", { anchor = "right" })
      Input.Mode("Help", { "List" })
      On.UI("Help").Clicked().Do(Input.PushMode("Help"))]])
    local by = pinned():drag(0, 0, -14, 0):key("1"):click(-14, 0):move(0, 4)
    by:point(100, 100):now("mouse left down", "mouse left up"):wait(2):press(1200, 360):click(0, 4)
    assert.same({ "refused: ", PINNED }, play(files, list(by)))
  end)

  local DIALOG = [[
    Input.Button("Cancel", "key:C")
    Input.Mode("Dialog", { "List", "Ask", "Cancel" })
    Input.Mode("Building", { Construction.Actions(), "List", "Ask", "Pin", "Cancel" })
    When.Input("Cancel").IsPressed().Do(
      If(Input.IsLive("Pin")).Then(Input.SetMode("Dialog")).Else(Input.SetMode("Building")))]]

  it("hears no key, shows no hover and puts a dragged part back in a dialog's mode, and works in its own", function()
    local by = pinned():pull(0, 0, 0, 3):key("C"):up():move(0, 0):key("Delete"):key("R"):key("Space"):wait(20)
    list(undo(by):right():key("K")):key("C"):key("K"):key("Delete")
    assert.same({ "refused: ", "holding ; selected Bar; hovered none; reason ; undo place Pin", PINNED,
      "holding ; selected Bar; hovered Bar; reason ; undo place Pin", "build: Pin(2, 0)(1, 0);" },
      play(game("", DIALOG), list(by)))
  end)

  it("holds two bars stiffly by a connector without a joint", function()
    local function tip(catalogue)
      local by = hand():key("3"):click(-6, 0):key("1"):click(-4, 0):key("2"):click(-2, 0):key("1"):click(0, 0)
      local log = play(game("", "", catalogue), list(by:key("Space"):wait(30)))
      return tonumber(log[1]:match(".*Bar%(.-, (.-)%)"))
    end
    local still = FLAT:gsub('"hinge", "speed": 90', '"fixed"')
    assert.is_true(tip(still) < -0.5)
    assert.near(0, tip((still:gsub(', "joint": { "kind": "hinge" }', ""))), 0.05)
  end)

  it("plays, edits nothing meanwhile, and stops at the build as it was, with its history", function()
    local by = pinned():key("3"):click(-2, 0):key("Space"):wait(57):key("L")
    undo(by:key("1"):click(0, 5):click(-2, 0):key("Delete")):key("Space"):wait(30)
    local log = play(game(), list(undo(list(by))))
    local x, y = log[1]:match("^build: Bar%((.-), (.-)%)")
    assert.near(-2, tonumber(x), 0.1) -- a quarter turn, since it is the motor that turns anticlockwise
    assert.near(-2, tonumber(y), 0.1)
    assert.same({ PINNED:gsub("hole2", "hole1 hole2") .. " Motor(-2, 0)(1, 0) drive1=hinge;", PINNED },
      { log[2], log[3] })
  end)

  it("restarts from the last change, whether it ended at rest, in play or in a drag", function()
    for _, by in ipairs {
      pinned(), undo(pinned():drag(0, 0, 0, 3)), pinned():key("Space"):wait(30), pinned():pull(0, 0, 0, 3),
    } do
      local folder <close> = harness.folder(game 'autosave = "bench"')
      play_in(folder, by, "--data=data")
      assert.same({ PINNED }, play_in(folder, list(hand()), "--data=data"))
    end
  end)

  it("keeps a build for each value of a live slot", function()
    local files = game("autosave = GVar.slot", [[
      GVar.slot = 1
      When.Input("Look").IsPressed().Do(GVar.slot.Set(3 - GVar.slot))
      Input.Vector("Look", "keys:arrows")]])
    local by = list(undo(pinned():key("Space"):wait(9):key("Up"))):key("3"):click(1, 1):right()
    assert.same({ "build:", PINNED, "build: Motor(1, 1)(1, 0);" },
      play(files, list(list(by:pull(1, 1, 3, 3):key("Up"):up()):key("Up"))))
  end)

  it("writes a change that comes in the same tick as another slot or scene", function()
    for _, leave in ipairs { "GVar.slot.Set(2)", 'Scene.Load("Away")' } do
      local folder <close> = harness.folder(game("autosave = GVar.slot", ([[
        GVar.slot = 1
        Script("Away", function() end)
        On.Message("Construction.Placed").Do(%s)]]):format(leave)))
      assert.same({ "build:", "holding ; selected none; hovered none; reason ; undo " },
        play_in(folder, list(hand():key("2"):click(1, 1)):key("K"), "--data=data"))
      assert.same({ "build: Pin(1, 1)(1, 0);" }, play_in(folder, list(hand()), "--data=data"))
    end
  end)

  it("lets a load finish in its own slot", function()
    local files = game("autosave = GVar.slot", [[
      GVar.slot = 1
      Input.Button("Again", "key:A")
      When.Input("Again").IsPressed().Do(Build.Load(1).Every(0.2), Wait(0.1).Unscaled(), GVar.slot.Set(2))
      When.Input("Jump").IsPressed().Do(GVar.slot.Set(1))]])
    assert.same({ "build:", PINNED }, play(files, list(list(pinned():key("A"):wait(30)):key("Space"))))
  end)

  it("goes by today's catalogue after a save of an older one", function()
    local folder <close> = harness.folder(game())
    local by = hand():key("4")
    play_in(folder, by, "--save=old.json")
    folder:write("parts.json", (FLAT:gsub('"Rail"', '"Track"')))
    assert.same({ "holding ; selected none; hovered none; reason ; undo ", "build: Track(0, 0)(1, 0);" },
      play_in(folder, list(by:wait(2):key("K"):key("4"):click(0, 0)), "--load=old.json"))
  end)

  it("stops playing for a load, and takes no clicks until it is done", function()
    local files = game("", [[
      Input.Button("Again", "key:A")
      When.Input("Again").IsPressed().Do(If(Build.Exists(1)).Then(Build.Load(1).Every(0.5)).Else(Build.Save(1)))]])
    local by = pinned():key("A"):key("Space"):wait(20):key("A"):key("1"):click(0, 4):wait(40)
    assert.same({ PINNED }, play(files, list(by)))
  end)

  it("gives its parts their symmetry, for a target", function()
    local files = game("turn = 180", [[
      Input.Button("Capture", "key:C")
      When.Input("Capture").IsPressed().Do(Target.Capture())
      When.Changed(Target.CorrectCount()).Do(Debug.Log(Target.CorrectCount()))]])
    local by = hand():key("1"):click(0, 0):key("4"):click(0, 3):right():key("C")
    assert.same({ "2", "1" }, play(files, by:click(0, 0):key("R"):click(0, 3.5):key("R")))
  end)

  it("tells of what it does", function()
    local files = game("", [[
      On.Message("Construction.Placed").Do(Debug.Log("placed ", Message.Arg.part))
      On.Message("Construction.Moved").Do(Debug.Log("moved to ", Message.Arg.part.Position()))
      On.Message("Construction.Deleted").Do(Debug.Log("deleted ", Message.Arg.name))]])
    assert.same({ "placed Bar", "placed Pin", "moved to (0, 3)", "moved to (0, 3)", "deleted Bar" },
      play(files, pinned():drag(0, 0, 0, 3):key("R"):key("Delete"):key("Delete")))
  end)

  it("takes other controls", function()
    local by = hand():key("1"):click(4, 0):move(0, 0):key("R"):key("E"):key("E"):key("Return")
    assert.same({ "build: Bar(0, 0)(0, 1);" },
      play(game 'turn = 45, controls = { Turn = { "key:E" }, Grab = { "key:Return" } }', list(by)))
  end)

  it("runs the author's hooks, with the author's fields", function()
    local files = { ["parts.json"] = FLAT:gsub('"name": "Pin",', '%0 "price": 3,'), ["main.lua"] = [[
      Transform = nil -- the kit has globals of its own
      local Construction = require "ondo.kits.construction"
      Construction.Catalogue("parts.json", {
        fields = { price = { type = "number", default = 1 } },
        part = function(part) On.Ready().Do(Debug.Log(part.name, " costs ", part.price)) end,
        ghost = function(part, tint) When.Changed(tint).Do(Debug.Log(Object.Self(), " for ", part.price)) end,
      })
      Construction.Editor()
      On.Ready().Do(Construction.Choose("Pin"))]] }
    assert.same({ "Pin Ghost for 3", "Pin costs 3" }, play(files, hand():click(0, 0)))
  end)

  it("comes afresh with each load of its scene", function()
    local files = game(nil, [[
      Input.Button("Again", "key:A")
      When.Input("Again").IsPressed().Do(Scene.Load("Room"))
      On.Ready().Do(Scene.Load("Room"))]])
    files["main.lua"] = files["main.lua"]:gsub("Construction.Editor {  }", 'Script("Room", function() %0 end)')
    local by = pinned():key("Space"):key("A"):key("2"):click(1, 1):wait(30)
    assert.same({ "build: Pin(1, 1)(1, 0);" }, play(files, list(by)))
  end)

  it("runs the manual's example", function()
    local main, parts = harness.read("docs/construction.md"):match("```lua\n(.-)```.-```json\n(.-)```")
    local folder <close> = harness.folder { ["main.lua"] = main, ["parts.json"] = parts }
    play_in(folder, hand():press(60, 90):click(0, 0):press(60, 150):click(1.25, 0), "--data=data")
    local build = folder:read("data/builds/bench.json")
    harness.assert_contains(build, '"otherSocket": "hole3", "angle": 0, "speed": 90')
  end)

  describe("in 3D", function()
    local FIRST = "build: Brick(0, 0, 0)(0, 0, 1)"

    it("rests the cursor on parts, and joins every stud that a brick covers", function()
      local by = hand():key("1"):click(0, 0):click(0.25, 0.25):key("R"):click(0.75, 0.25)
      assert.same({ FIRST .. " stud1 stud2; Brick(0, 1, 0)(0, 0, 1) stud2 tube1=fixed tube2=fixed;"
        .. " Brick(0.5, 2, 0.5)(1, 0, 0) tube2=fixed;" }, play(game("", "", SOLID), list(by)))
    end)

    it("snaps to the connector's step, and does not join sockets whose axes differ", function()
      local by = hand():key("1"):click(0, 0):key("2"):key("R"):click(-0.5, 0)
      assert.same({ FIRST .. " stud1; Hook(-0.5, 1, 0)(0, 0, 1) tube1=fixed;" },
        play(game("turn = 20", "", SOLID), list(by)))
    end)

    it("swings about an upright stud", function()
      local files = game("turn = 5", "", (SOLID:gsub(', "step": 90', "")))
      assert.same({ FIRST .. " stud1 stud2; Brick(0, 1, 0)(0, 0, 1) tube1=fixed tube2=fixed;" },
        play(files, list(hand():key("1"):click(0, 0):key("R"):click(0.1, 0.1))))
    end)

    it("refuses an overlap, but not a touch, and drags a brick down to the ground", function()
      local files = game("validators = { Construction.NoOverlap() }", "", SOLID)
      local by = list(hand():key("1"):click(0, 0):click(1.5, 0):click(0, 0):right():drag(0, 0, 4, 3))
      assert.same({ "refused: Something is in the way", FIRST .. "; Brick(4, 0, 3)(0, 0, 1);",
        FIRST .. " stud1 stud2; Brick(0, 1, 0)(0, 0, 1) tube1=fixed tube2=fixed;" }, play(files, list(undo(by))))
    end)

    it("leaves the height alone on a grid with no spacing for it", function()
      local files = game("movements = { grid = Construction.Grid(Vector3(4, 0, 4)) }", "", SOLID)
      assert.same({ "build: Brick(4, 0, 0)(0, 0, 1) stud1 stud2; Brick(4, 1, 0)(0, 0, 1) tube1=fixed tube2=fixed;" },
        play(files, list(hand():key("1"):click(3, 1):click(4.75, 0.25))))
    end)

    it("plays, stops at the build as it was, and finds that correct after a restart", function()
      local folder <close> = harness.folder(game('autosave = "bench"', [[
        On.Update().Do(ForEach("Part").Do(Loop.Item().Do(Transform.MoveBy(Vector3.up), Joint.RemoveAll())))
        When.BuildLoaded().Do(Target.Capture())
        When.Changed(Target.CorrectCount()).Do(Debug.Log(Target.CorrectCount(), " correct"))]], SOLID))
      local built = FIRST .. " stud1 stud2; Brick(0, 1, 0)(0, 0, 1) tube1=fixed tube2=fixed;"
      assert.same({ built }, play_in(folder, list(hand():key("1"):click(0, 0):click(0, 0)), "--data=data"))
      assert.same({ "2 correct", "1 correct", "0 correct", "2 correct", built },
        play_in(folder, list(hand():key("Space"):wait(9):key("Space")), "--data=data"))
    end)

    it("places and picks by the author's ray", function()
      local files = game("ray = { from = Vector3(0, 4, -8), direction = Vector3(GVar.side, -1, 2) }", [[
        GVar.side = 1
        When.Input("Pause").IsPressed().Do(GVar.side.Multiply(-1))]], SOLID)
      local by = hand():key("1"):click(9, 0):right():key("K"):key("Escape"):key("K"):key("1"):click(9, 0)
      assert.same({ "holding ; selected none; hovered Brick; reason ; undo place Brick",
        "holding ; selected none; hovered none; reason ; undo place Brick",
        "build: Brick(4, 0, 0)(0, 0, 1); Brick(-4, 0, 0)(0, 0, 1);" }, play(files, list(by)))
    end)
  end)

  describe("reports", function()
    local function mistake(files)
      local folder <close> = harness.folder(files)
      local result = folder:ondo("check", ".")
      assert.equal(1, result.status)
      return (result.err:gsub("^%./", ""))
    end

    for _, case in ipairs {
      { "movment = 1", "", "main.lua:4: error: Construction.Editor has no option 'movment'", "mean 'movement'" },
      { "turn = {}", "", "main.lua:4: error: 'turn' of Construction.Editor must be a number or block, not a table" },
      { 'movement = "fre"', "", "main.lua:4: error: there is no movement 'fre'", "did you mean 'free'" },
      { "movements = { a = Construction.Free(), b = Construction.Free() }", "", "comes first: a or b" },
      { "movements = { a = function() end }", "", "main.lua:4: error: what the movement 'a' returns must be a block" },
      { "movements = { a = Construction.Grid(0) }", "", "main.lua:4: error: the spacing", "above 0" },
      { "controls = { Trun = {} }", "", "main.lua:4:", "did you mean 'Turn'" },
      { 'controls = { Turn = { "key:Spcae" } }', "", "main.lua:4: error:", "Space" },
      { "validators = Construction.NoOverlap()", "", "main.lua:4: error: 'validators' is a list" },
      { "validators = { Construction.NoOverlap }", "", "main.lua:4: error: 'validators' must list" },
      { 'validators = {\nConstruction.NoOverlap(nil, { parts = "Smal" }) }', "", "main.lua:5:", "mean 'Small'" },
      { 'validators = {\nConstruction.NoOverlap("Smal") }', "", "main.lua:5: error:", "mean 'Small'" },
      { "validators = { Construction.Validator(GVar.x == 1) }", "", "main.lua:4:", ".Is" },
      { "ray = {}", "", "main.lua:4: error: 'ray' is for \"3d\" games" },
      { "", 'On.Ready().Do(Construction.Choose("Barr"))', "main.lua:5: error: there is no part 'Barr'", "mean 'Bar'" },
      { "", 'On.Ready().Do(Construction.SetMovement("grid"))', "main.lua:5: error: there is no movement 'grid'" },
      { "", "On.Ready().Do(Construction.Udno())", "main.lua:5: error: Construction has no .Udno", "mean 'Undo'" },
      { "", "Construction.Editor()", "main.lua:5: error: a game has only one" },
      { "", 'Game { space = "3d" }', "main.lua:5: error: Game { space = \"3d\" } must come before" },
      { "", 'require "ondo.kits.constructoin"', "main.lua:5:", "did you mean 'ondo.kits.construction'" },
      { "", 'require "ondo.kits.construction.state"', "main.lua:5: error: there is no kit" },
    } do
      it((case[1] .. case[2]):gsub("\n", " "), function()
        local report = mistake(game(case[1], case[2]))
        for i = 3, #case do harness.assert_contains(report, case[i]) end
      end)
    end

    for _, case in ipairs {
      { '"symmetry": 180', '"symetry": 180', "parts[0].symetry: Construction.Part has no field 'symetry'" },
      { '"symmetry": 180', '"symmetry": 100', "parts[0].symmetry: 100 degrees is no whole share of 360" },
      { '"connector": "drive"', '"connector": "driv"', "parts[2].sockets[0].connector: there is no connector 'driv'" },
      { '"name": "Motor"', '"name": "Pin"', "parts[2].name: there is already one called 'Pin'" },
      { '"fits": %["hole"%]', '"fits": []', "connectors[2]: nothing fits 'drive'" },
      { '"hinge", "speed"', '"fixed", "speed"', "connectors[2].joint.speed: a fixed joint has no speed" },
      { '"speed": 90', '"min": 9, "max": 1', "connectors[2].joint: its min, 9, is above its max, 1" },
      { '"count": 2 }', '"count": 64 }, { "connector": "pin" }', "parts[1].sockets: a part has at most 64, not 65" },
      { '"body": {}', '"body": { "mass": 0 }', "parts[1].body.mass: expected a number from 1e-06" },
      { '"body": {}', '"body": { "bounce": 2 }', "parts[1].body.bounce: expected a number from 0 to 1, but found 2" },
      { '%["Part"%]', '["Ghost", "Smal"]',
        "parts[0].body.ignores[1]: there is no script or tag 'Smal'; did you mean 'Small'?" },
      { "%[4.5, 0.5%]", "[4.5, -1]", "parts[0].hitboxes[0].size: a hitbox's size cannot be negative" },
      { '"symmetry": 180', '"symmetry": 0.5', "parts[0].symmetry: it is 1 degree or more" },
      { '"every": %[4, 0%]', '"every": [4, 2e6]', "parts[0].sockets[0]: a socket lies at most 1e+06 from" },
      { '"name": "Motor"', '"name": "Main"', "parts[2].name: 'Main' is the name of another script" },
      { '"name": "Motor"', '"name": "Pin Ghost"', "parts[2].name: 'Pin Ghost' is the name of another script" },
      { '{ "radius": 0.2 }', "{}", 'parts[1].hitboxes[0]: this needs either a "size" or a "radius"' },
    } do
      it(case[3], function()
        local edited = FLAT:gsub(case[1], case[2], 1)
        harness.assert_contains(mistake(game("", "", edited)), "parts.json: error: " .. case[3])
      end)
    end

    it("a command without an editor", function()
      harness.assert_contains(mistake { ["main.lua"] = 'local kit = require "ondo.kits.construction"\n'
        .. "On.Ready().Do(kit.Play())" }, "main.lua:2: error: Construction.Play needs a Construction.Editor")
    end)
  end)
end)
