-- `require "ondo"`, as a Lua host and as a game's tests use it.
local harness = require "support.harness"
local ondo

local function play(source, options)
  options = options or {}
  options.files = { ["main.lua"] = source }
  return ondo.load(".", options), options.files
end

--- The error must be this one, and point into this file.
local function refuses(expected, fn)
  local ok, problem = pcall(fn)
  assert(not ok, "no error, in place of: " .. expected)
  assert.equal(expected, problem:match "module_spec%.lua:%d+: (.*)$" or "unlocated: " .. problem)
end

local ZOO = [[
GVar.score = 0
Script("Cat", function()
  Tag("Animal")
  Var.hp, Var.name, Var.asleep, Var.friend = 9, "Tom", false, Object.None
  Var.home, Var.tint, Var.path = Vector2(1, 2.5), Color("#f00"), List("vector2", 2)
  Var.toys = List("object", 4)
  On.Message("Feed").Do(Var.hp.Add(Message.Arg.amount))
  On.DamageTaken().Do(Debug.Log(Event.Amount(), " at ", Event.HitPoint()))
  local mood = StateMachine("Mood")
  mood.State("Calm").To("Angry").After(100)
  mood.State("Angry").Args { fury = 1 }.Enter(Debug.Log("fury ", State.Arg.fury))
  PriorityMachine("Pose").State("Sit", 1)
  Action("Purr").End(Debug.Log("end")).Canceled(Debug.Log("canceled"))
end)
Script("Dog", function() Tag("Animal") Capacity(1) end)
Message.Declare("Feed", { amount = 1 })
On.Update().Do(GVar.score.Increment())
]]

local function zoo(options)
  options = options or {}
  options.on_created = options.on_created or function() end
  local world, files = play(ZOO, options)
  local cat = world:spawn("Cat")
  return world:settle(), cat, files
end

describe("the Lua #module", function()
  -- Not before, since runs of the other specs load this file too.
  lazy_setup(function() ondo = require "ondo" end)

  it("has definitions for all of its methods", function()
    local text = harness.read((package.searchpath("ondo", package.cpath):gsub("%.so$", ".lua")))
    assert.is_function(load(text))
    local world <close>, cat = zoo()
    local count = 0
    for class, name in text:gmatch "\nfunction (%u%a+):([%w_]+)" do
      local owner = ({ World = world, Object = cat })[class]
      count = count + (owner and owner[name] and 1 or 0)
    end
    assert.is_true(count > 60)
    harness.assert_contains(text, "---@return ondo.World\nfunction ondo.load(path, options) end")
  end)

  describe("loading", function()
    it("agrees with the command", function()
      local source = "On.Update().Do(Debug.Log(Game.Arg.n + 1, Game.Arg.word, Random.Int(1, 1000)))"
      local folder <close> = harness.folder { ["main.lua"] = source }
      local out = folder:ondo("run", ".", "--headless", "--ticks", 3, "--seed", 7, "--set", "n=0.1", "--set", "word=a",
        "--hash").out
      for _, execution in ipairs { "fastest", "portable", "scalar" } do
        local options = { seed = 7, args = { n = 0.1, word = "a" }, execution = execution }
        local world <close> = ondo.load(folder.path, options)
        world:tick(3):quit()
        assert.equal(out, table.concat(world:log(), "\n") .. "\nhash " .. world:hash() .. "\n")
      end
    end)

    it("reads files through a function", function()
      local texts = { ["pak/main.lua"] = "print(require 'part')", ["pak/part.lua"] = "return 5" }
      local world <close> = ondo.load("pak", { files = function(path) return texts[path] end })
      assert.same({ "5" }, world:log())
      world:clear_output()
      assert.same({}, world:log())
    end)

    it("raises the diagnostics of a failure", function()
      refuses("the game has a mistake:\nmain.lua:2: error: 'Wiat' is not declared; did you mean 'Wait'?", function()
        play "\nWiat(1)"
      end)
      assert.error_matches(function() ondo.load("nowhere", { files = {} }) end, "there is no game here")
      assert.error_matches(function() play("", { memory_cap = 100000 }) end, "out of memory")
      local source = "Script('A') On.Message('m').Do() "
        .. "On.Ready().Do(For(8).Do(Prefab.Instantiate('A'), Message.Broadcast('m')))"
      for cap, message in pairs {
        lua_memory_cap = "needs more than 50000 bytes", lua_step_cap = "after 7 steps",
        file_size_cap = "larger than 7 bytes", block_cap = "more than 7 blocks",
        object_cap = "at most 7 objects", message_cap = "at most 7 messages",
      } do
        local said = ""
        local function hear(diagnostic) said = said .. diagnostic.text end
        pcall(play, source, { [cap] = tonumber(message:match "%d+"), on_diagnostic = hear })
        assert.matches(message, said)
      end
      refuses("a world has no option 'sede'; did you mean 'seed'?", function() ondo.world { sede = 1 } end)
      refuses("the option on_log must be a function, not 1", function() ondo.world { on_log = 1 } end)
      refuses("the game's path must not be empty", function() ondo.load "" end)
      refuses("no game is loaded", function() ondo.world():tick() end)
    end)

    it("reloads, and keeps the game through a broken edit", function()
      local world <close>, cat, files = zoo()
      files["main.lua"] = ZOO .. "GVar.extra = 4"
      world:tick():reload()
      files["main.lua"] = ZOO .. "GVar.extra = 5 oops"
      assert.error_matches(function() world:reload() end, "main.lua:18: error: ")
      assert.error_matches(function() world:load() end, "main.lua:18: error: ")
      assert.same({ 2, 4, 9 }, { world:tick().GVar.score, world.GVar.extra, cat.Var.hp })
      files["main.lua"] = ZOO .. "GVar.extra = 6 oops()"
      assert.is_false(world:watch(1))
      files["main.lua"] = ZOO .. "GVar.extra = 7 -- mended"
      assert.is_true(world:watch(1))
      assert.equal(7, world.GVar.extra)
    end)

    it("does not take a new game's objects for the old one's", function()
      local world <close>, cat = zoo()
      assert.not_equal(cat, world:load():spawn("Cat"))
      assert.is_false(cat:exists())
    end)

    it("keeps the profile among the files", function()
      local options = { data_folder = "data" }
      local world, files = play("Profile.runs = 0 On.Ready().Do(Profile.runs.Add(1), Debug.Log(Profile.runs))", options)
      world:close()
      local again <close> = ondo.load(".", { data_folder = "data", files = files })
      assert.same({ "2" }, again:log())
    end)

    it("describes the game", function()
      local world <close> = zoo()
      local found = {}
      for _, declared in ipairs(world:declarations()) do found[declared.name] = declared end
      assert.same({ kind = "variable", name = "path", script = "Cat", type = "vector2", capacity = 2 }, found.path)
      assert.same({ kind = "state", name = "Calm", script = "Cat", owner = "Mood" }, found.Calm)
      assert.equal(60, world:game().rate)
      harness.assert_contains(world:explain(), "On.Update")
      harness.assert_contains(world:explain "dot", "digraph")
      assert.equal("{}\n", world:explain "schema")
    end)
  end)

  it("runs whole, timed and split ticks until the game quits", function()
    local world <close> = play [[
      On.PhysicsUpdate().Do(Debug.Log "physics") On.LateUpdate().Do(Debug.Log "late")
      On.After(0.1).Do(Game.Quit()) When.Quit().Do(Debug.Log "bye")]]
    assert.near(1 / 60, world:tick_begin(), 1e-9)
    assert.same({ "physics" }, world:log())
    refuses("that cannot be done between tick_begin and tick_end", function() world:save() end)
    world:tick_end()
    refuses("no tick has begun", function() world:tick_end() end)
    assert.equal(2, world:advance(2.5 / 60))
    assert.near(0.5, world:tick_fraction(), 1e-6)
    assert.equal(6, world:tick(100):stats().tick)
    refuses("the game has quit", function() world:tick() end)
    refuses("call this with a colon, as in world:tick(...)", function() world.tick(1) end)
    refuses("this world has no method 'tikc'; did you mean 'tick'?", function() world:tikc() end)
    world:quit()
    assert.equal("bye", table.remove(world:log()))
  end)

  it("turns the wheel, hands an object to another player, and hears that player's pad rumble", function()
    local world <close> = play [[
      On.Mouse("Wheel").Do(Debug.Log(Mouse.Wheel(), " ", Transform.Scale()))
      On.Input("Jump").IsPressed().Do(Input.Rumble(0.5, 2))]]
    local main = world:first "Main"
    main:set_scale(3)
    world:mouse_wheel(-2)
    assert.same({ "-2 (3, 3)" }, world:tick():log())

    main:set_player(2)
    world:pad_connect(4)
    world:pad_connect(9)
    world:pad_tap(9, "a")
    assert.same({ { pad = 9, low = 0.5, high = 0.5, seconds = 2 } }, world:tick():take_rumbles())
    assert.same({}, world:take_rumbles())
    refuses("the player must be a number from 1 to 8, not 9", function() main:set_player(9) end)
  end)

  it("feeds input by name", function()
    local world <close> = play [[
      Var.typed = ""
      When.Input("Jump").IsPressed().Do(Debug.Log("jump ", Input.Player()))
      When.Input("Move").Do(Debug.Log(Input.Value()))
      On.Mouse("Click").Do(Debug.Log(Mouse.Position()), Input.ReadText(Var.typed, 9))]]
    local function after(step)
      world:clear_output()
      step()
      return table.concat(world:tick():log(), "; ")
    end
    assert.equal("jump 1", after(function() world:key_tap "space" end))
    assert.equal("(0, 1)", after(function() world:key_down "W" end))
    assert.equal("", after(function() world:lose_focus() end))
    world:pad_connect(4)
    world:pad_connect(9)
    assert.equal("jump 2", after(function() world:pad_tap(9, "a") end))
    assert.equal("(0, -1)", after(function() world:pad_axis(4, "lefty", 1) end))
    assert.equal("", after(function() world:pad_disconnect(4) end))
    assert.equal("jump 3", after(function() world:set_input("Jump", true, 3) end))
    assert.equal("(0.5, 0)", after(function() world:set_input("Move", { 0.5, 0 }) end))
    world:set_input("Move", { x = 0, y = 0 })
    world:mouse_move(3, 4)
    assert.equal("(3, 4)", after(function() world:mouse_tap() end))
    assert.is_true(world:tick():wants_text())
    world:type_text "é"
    assert.equal("é", world:tick():first("Main").Var.typed)

    refuses("there is no key 'Spcae'; did you mean 'Space'?", function() world:key_down "Spcae" end)
    refuses("pad 4 is not connected; call pad_connect(4) first", function() world:pad_down(4, "a") end)
    refuses("the game has no input 'Jmup'; did you mean 'Jump'?", function() world:set_input("Jmup", true) end)
    refuses("the input Move goes from -1 to 1", function() world:set_input("Move", { 2, 0 }) end)
    refuses("the text must be UTF-8", function() world:type_text "\255" end)
  end)

  describe("objects", function()
    it("are spawned, found and destroyed", function()
      local world <close>, cat = zoo()
      local dog = world:spawn("Dog", { position = { 1, 2 }, rotation = 90, scale = 3, player = 2 })
      local kitten = world:spawn("Cat", { Var = { hp = 1, friend = cat } })
      assert.equal(1, world:count "Animal")
      local all = world:settle():all "Animal"
      assert.is_true(#all == 3 and all[1] == cat and all[2] == dog and all[3] == kitten)
      assert.same({ { x = 1, y = 2 }, 90, { x = 3, y = 3 } }, { dog:position(), dog:rotation(), dog:scale() })
      assert.equal(2, dog:player())
      assert.equal(cat, kitten.Var.friend)
      dog:set_enabled(false)
      assert.is_false(dog:enabled())

      refuses("there is no room for another Dog", function() world:spawn "Dog" end)
      refuses("the game has no script 'Cta'; did you mean 'Cat'?", function() world:spawn "Cta" end)
      refuses("Var.hp must be a number, not 'x'", function() world:spawn("Cat", { Var = { hp = "x" } }) end)
      refuses("the position must be finite", function() cat:set_position { 0 / 0, 1 } end)
      cat:destroy()
      assert.equal(1, world:settle():count "Cat")
      assert.is_nil(kitten.Var.friend)
      assert.same({ false, 2, "Cat" }, { cat:exists(), cat:id(), cat:script() })
      refuses("Cat #2 is gone", function() cat.Var.hp = 1 end)
    end)

    it("have variables of every type", function()
      local world <close>, cat = zoo()
      local all = {}
      for name, value in pairs(cat.Var) do all[name] = value end
      assert.same({ hp = 9, name = "Tom", asleep = false, home = { x = 1, y = 2.5 }, path = {}, toys = {},
        tint = { r = 1, g = 0, b = 0, a = 1 } }, all)
      assert.equal("integer", math.type(cat.Var.hp))
      local changed = { hp = 0.5, name = "Kit", asleep = true, home = { x = 3, y = 4 }, path = { { x = 5, y = 6 } } }
      for name, value in pairs(changed) do
        cat.Var[name] = value
        assert.same(value, cat.Var[name])
      end
      cat.Var.tint, cat.Var.toys, world.GVar.score = "#0f0", { false, cat }, 10
      assert.same({ r = 0, g = 1, b = 0, a = 1 }, cat.Var.tint)
      assert.is_true(cat.Var.toys[1] == false and cat.Var.toys[2] == cat)
      assert.equal(11, world:tick().GVar.score)

      refuses("Cat has no variable 'hoem'; did you mean 'home'?", function() cat.Var.hoem = 1 end)
      refuses("the game has no GVar 'lives'; it has score", function() world.GVar.lives = 1 end)
      refuses("Var.home must be a vector2, { x, y }, not a table of another shape", function() cat.Var.home = { 1 } end)
      refuses("Var.path has room for 2 items, not 3", function() cat.Var.path = { 1, 2, 3 } end)
      refuses("an object has no .hp to assign; its variables are under .Var", function() cat.hp = 1 end)
      local other <close>, stranger = zoo()
      refuses("Var.friend must be an object of the same world", function() cat.Var.friend = stranger end)
      assert.is_true(other:running())
    end)

    it("have transforms and parents in 3D", function()
      local world <close> = play [[Game { space = "3d" } Script("Part") Child("part", "Part").At(Vector3(0, 0, 1))]]
      local main, part = world:first "Main", world:first "Part"
      main:set_position { x = 1, y = 2, z = 3 }
      main:set_rotation { 0, 2, 0, 0 }
      assert.same({ x = 0, y = 1, z = 0, w = 0 }, main:rotation())
      assert.same({ x = 1, y = 2, z = 2 }, part:position())
      assert.equal(main, part:parent())
    end)

    it("take messages, damage and requests", function()
      local world <close>, cat = zoo()
      cat:send("Feed", { amount = 5 })
      world:broadcast "Feed"
      cat:damage(2, { 3, 4 })
      world:settle()
      assert.equal(15, cat.Var.hp)
      cat:enter("Mood", "Angry", { fury = 7 })
      cat:enter("Pose", "Sit")
      assert.same({ "Angry", "Sit" }, { cat:state "Mood", cat:state "Pose" })
      cat:pop("Pose", "Sit")
      assert.is_nil(cat:state "Pose")
      for _, stop in ipairs { cat.deactivate, cat.cancel } do
        cat:activate "Purr"
        assert.is_true(cat:is_active "Purr")
        stop(cat, "Purr")
      end
      assert.same({ "2 at (3, 4)", "fury 7", "end", "canceled" }, world:log())

      refuses("the message Feed has no field 'amont'; did you mean 'amount'?", function()
        cat:send("Feed", { amont = 1 })
      end)
      refuses("the machine Mood has no state 'Sad'; it has Angry, Calm", function() cat:enter("Mood", "Sad") end)
      refuses("the state Angry has no argument rage", function() cat:enter("Mood", "Angry", { rage = 1 }) end)
      refuses("Mood is no priority machine", function() cat:pop("Mood", "Calm") end)
      refuses("Cat #3 cannot take that request before it has settled", function()
        world:spawn("Cat"):activate "Purr"
      end)
    end)

    it("are heard of as they come and go", function()
      local heard = {}
      local world, cat = zoo {
        on_created = function(object)
          heard[#heard + 1] = "+" .. tostring(object)
          if object:script() == "Cat" then object.Var.hp = 3 end
        end,
        on_removed = function(object) heard[#heard + 1] = "-" .. tostring(object) end,
      }
      assert.equal(3, cat.Var.hp)
      cat:destroy()
      world:tick():close()
      assert.same({ "+Main #1", "+Cat #2", "-Cat #2", "-Main #1" }, heard)
    end)
  end)

  it("saves and rewinds", function()
    local world <close>, cat = zoo()
    local save, snapshot, hash = world:save(), world:snapshot(), world:hash()
    cat:destroy()
    assert.not_equal(hash, world:tick():hash())
    world:restore(snapshot)
    assert.same({ hash, 9 }, { world:hash(), cat.Var.hp })
    world:tick():load_save(save)
    assert.same({ hash, 1, false }, { world:hash(), world:count "Cat", cat:exists() })
    assert.error_matches(function() world:restore(snapshot:sub(1, -9)) end, "damaged")
    assert.error_matches(function() world:load_save("{", "slot.json") end, "slot.json")
    assert.equal(hash, world:hash())
  end)

  it("gives the picture and the sounds", function()
    local world <close> = play [[
      Draw.Circle { radius = 2, color = "#f00" } Draw.Sprite { image = "a.png", layer = 1 }
      Draw.Text { text = "hi", screen = "center" }
      Audio.Sound("Pop", "pop.wav") Audio.Music("Theme", "theme.wav")
      On.Ready().Do(Audio.Play "Pop", Audio.Play "Theme")]]
    local circle, sprite, text = table.unpack(world:picture().draws)
    assert.same({ "circle", 4, { r = 1, g = 0, b = 0, a = 1 } }, { circle.shape, circle.width, circle.color })
    assert.same({ "a.png", "hi", true }, { sprite.asset, text.text, text.on_screen })
    assert.same({ { asset = "pop.wav", volume = 1, pitch = 1, pan = 0 } }, world:take_sounds())
    assert.same({}, world:take_sounds())
    assert.equal("theme.wav", world:music().asset)
    assert.equal(3, #world:assets())
  end)

  it("provides values and points anchors", function()
    local source = [[On.Update().Do(Debug.Log(Inject "wind", " ", Anchor "target"))]]
    local world <close> = ondo.world { files = { ["main.lua"] = source } }
    world:provide("wind", { x = 1, y = 2 })
    world:load():set_anchor("target", world:first "Main")
    assert.same({ "(1, 2) Main" }, world:tick():log())
    assert.equal(world:first "Main", world:anchor "target")
    refuses("the game has no anchor 'other'", function() world:anchor "other" end)
  end)

  describe("registered functions", function()
    it("get plain values and the world, and give results", function()
      local world <close> = play([[Var.hp = 1
        On.Ready().Do(Debug.Log(Host.Heal(), " ", Var.hp, " ", Host.Join(1, "a", Object.None, Vector2(2, 3))))]], {
        functions = {
          ["Heal(self, number amount = 2) -> bool"] = function(self, amount)
            self.Var.hp = self.Var.hp + amount
            return true
          end,
          ["Join(value... all) -> text"] = function(a, b, c, d) return a .. b .. tostring(c) .. d.y end,
        },
      })
      assert.same({ "true 3 1anil3" }, world:log())
    end)

    it("stay batched if they are pure", function()
      local source = [[Script("A", function() Var.x = 3 On.Update().Do(Var.x.Set(Host.Square(Var.x))) end)]]
      local explained = {}
      for _, pure in ipairs { true, false } do
        local world <close> = ondo.world { files = { ["main.lua"] = source } }
        world:register("Square(number x) -> number", function(x) return x * x end, { pure = pure })
        local object = world:load():spawn "A"
        world:settle()
        explained[pure] = world:tick(2):explain()
        assert.equal(81, object.Var.x)
      end
      assert.not_equal(explained[false], explained[true])
      harness.assert_contains(explained[true], "batched")
    end)

    it("stay pending until they are finished, failed or cancelled", function()
      local source = [[On.Input("Jump").IsPressed().Restart().Do(Host.Ask(5).Into(Var.x), Debug.Log(Var.x))]]
      local world <close> = ondo.world { files = { ["main.lua"] = source } }
      local call, cancelled
      world:register("Ask(number n) -> text", function(pending) call = pending end,
        { pending = true, on_cancel = function(pending) cancelled = pending end })
      local function ask()
        world:key_tap "Space"
        world:tick(2)
        return call
      end
      world:load()
      local first, second = ask(), ask()
      assert.is_true(cancelled == first and not first:pending() and second:pending())
      refuses("this call is over", function() first:finish "late" end)
      refuses("the result must be a string without a NUL, not 1", function() second:finish(1) end)
      second:finish "yes"
      assert.same({ "yes" }, world:tick():log())
      ask():fail "no way"
      harness.assert_contains(world:tick():diagnostics()[1], "main.lua:1: error: Host.Ask failed: no way")
    end)

    it("fail at the script's line", function()
      local world <close> = play("On.Update().Do(Host.Boom())\nOn.Update().Do(Debug.Log(Host.Wrong()))", {
        functions = { ["Boom()"] = function() error("boom", 0) end, ["Wrong() -> number"] = function() end },
      })
      local said = world:tick(2):diagnostics()
      assert.equal("main.lua:1: error: Host.Boom failed: boom (the handler is switched off)", said[1])
      harness.assert_contains(said[2], "its result must be a number, not nil")
      assert.error_matches(function() world:register("F(numbr x)", print) end, "did you mean 'number'")
    end)
  end)

  describe("callbacks", function()
    local COUNTING = "GVar.n = 0 On.Update().Do(Debug.Log 'a', Debug.Log 'b', GVar.n.Increment())"

    it("raise their first error once the tick is over", function()
      local thrown = {}
      local world <close> = play(COUNTING, { on_log = function(line) error(line == "a" and thrown or "second") end })
      assert.equal(thrown, select(2, pcall(world.tick, world, 5)))
      assert.equal(1, world.GVar.n)
      assert.error_matches(function() ondo.load(".", { files = function() error "torn" end }) end, "torn")
    end)

    it("cannot tick their world", function()
      local world
      world = play(COUNTING, { on_log = function() world:tick() end })
      refuses("that cannot be done inside this callback", function() world:tick() end)
      world:close()
    end)

    it("may close their world", function()
      for _, place in ipairs { "on_log", "on_diagnostic", "on_created", "on_removed", "files", "function" } do
        local world
        local function close() world:close() end
        local source = "Script 'A' On.Update().Do(Debug.Log(1), Debug.LogWarning(2), Host.F(), Prefab.Instantiate 'A',"
          .. "Object.Destroy())"
        local options = { files = { ["main.lua"] = source }, functions = { ["F()"] = function() end } }
        if place == "function" then options.functions["F()"] = close else options[place] = close end
        world = ondo.world(options)
        pcall(function() world:load():tick(3) end)
        assert.is_false(world:running(), place)
        refuses("the world is closed", function() world:tick() end)
        world:close()
      end
    end)

    it("run in whichever coroutine made the call", function()
      local threads = {}
      local world <close> = coroutine.wrap(play)("On.Update().Do(Debug.Log(Host.F()))", {
        on_log = function() threads[#threads + 1] = coroutine.running() end,
        functions = { ["F(self) -> number"] = coroutine.wrap(function(self)
          while true do coroutine.yield(self:player()) end
        end) },
      })
      collectgarbage()
      local thread = coroutine.create(world.tick)
      assert.is_true((coroutine.resume(thread, world)))
      world:tick()
      assert.is_true(#threads == 2 and threads[1] == thread and threads[2] == coroutine.running())

      local yielding <close> = play(COUNTING, { on_log = coroutine.yield })
      assert.error_matches(function() coroutine.wrap(yielding.tick)(yielding) end, "yield across")
      assert.equal(1, yielding.GVar.n)
    end)

    it("do not keep a world alive, and are silent when it is collected", function()
      local weak, removed = setmetatable({}, { __mode = "k" }), 0
      weak[zoo { on_removed = function() removed = removed + 1 end }] = true
      for _ = 1, 3 do collectgarbage() end
      assert.same({ 0 }, { removed, next(weak) })
    end)
  end)
end)
