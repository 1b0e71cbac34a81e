-- Spellings that people guess, or bring from other engines. Each gets one located line that names the right one.
local harness = require "support.harness"

local function check(folder, source)
  folder:write("main.lua", "-- a game\n" .. source)
  return folder:ondo("check", ".", "--diagnostics", "short")
end

local function assert_advises(folder, source, advice, severity)
  local result = check(folder, source)
  assert.equal(1, #harness.lines(result.err), source .. "\n" .. result.err)
  assert.matches("^main%.lua:2: " .. (severity or "error") .. ": ", result.err)
  harness.assert_contains(result.err, advice)
end

describe("a guess", function()
  for _, case in ipairs {
    { 'On.Message("Hit").Do(Debug.Log(Event.Data()))', "Message.Arg." },
    { "On.TriggerEnter().Do(Debug.Log(Event.Other()))", "Trigger.Other(), Collision.Other()" },
    { 'On.Ready().Do(Prefab.Instantiate("Main").As("it"))', ".Into(Var.name)" },
    { 'On.PlayerInput("Jump").Do()', "On.Input(action)" },
    { 'On.GlobalInput("Jump").Do()', "When.Input(action)" },
    { 'Input.DeclareAxis("Steer")', "Input.Axis(name, bindings)" },
    { "On.Ready(Debug.Log(1))", "as in On.Ready().Do(...)" },
    { "On.Every(1, function() end)", "as in On.Every(seconds).Do(...)" },
    { "On.Ready().Do(If(Time.IsPaused(), Stop()))", "its blocks go after it, in .Then(...)" },
    { "On.Ready().Do(If(Time.IsPaused()).Do())", "it takes .Then, .ElseIf, .Else" },
    { "On.Changed(Time.Tick()).Do()", "did you mean When.Changed?" },
    { 'On.Ready().Do(Instantiate("Main"))', "did you mean Prefab.Instantiate?" },
    { "On.Ready().Do(Debug.Log(Event.Victim()))", "it has .Amount, .HitPoint, .Object" },
    { "On.Ready().Do(Debug.Log(Object.Self().hp))", "as in .Var.hp" },
    { "On.Ready().Do(Debug.Log(Time.delta_time))", "write Time.Delta()" },
    { "On.Ready().Do(Debug.Log(Color.red))", 'such as "red"' },
    { 'On.Ready().Do(print("hello"))', "Debug.Log for print" },
    { 'On.Input("Space").Do()', 'Input.Button("Dash", "key:Q")' },
    { "function love.update(dt) end", "On.Update() for love.update" },
    { "positions = {}; print(position)", "did you mean 'positions'?" },
    { "function Update() end", "write On.Update().Do(...)", "warning" },
    { "function _ready() end", "write On.Ready().Do(...)", "warning" },
  } do
    it("is answered: " .. case[1], function()
      local folder <close> = harness.folder()
      assert_advises(folder, case[1], case[2], case[3])
    end)
  end

  it("is answered for every name in the table, with blocks that exist", function()
    local folder <close> = harness.folder()
    local reference, count = harness.read(harness.root .. "/docs/reference.md"), 0
    for guesses, advice in harness.read(harness.root .. "/src/compile/habits.c"):gmatch '{"(.-)",%s*"(.-)"},\n' do
      advice = advice:gsub('"%s*\n%s*"', ""):gsub('\\"', '"')
      for guess in guesses:gmatch "%S+" do
        assert_advises(folder, "local _ = " .. guess:gsub("^%.", "Var.x."), advice)
        count = count + 1
      end
      for name in advice:gmatch "(%u%a*%.%u%a*) ?[({]" do harness.assert_contains(reference, "`" .. name) end
      for name in advice:gmatch "[ )](%.%u%a*%()" do harness.assert_contains(reference, name) end
    end
    assert.is_true(count > 100)
  end)
end)

describe("a function with the name of another engine's callback", function()
  for _, source in ipairs {
    "function Update() return Wait(1) end On.Update().Do(Update())",
    "function update() end On.Update().Do(Call(function() update() end))",
    "function Start() end Start = nil assert(Start == nil)",
    "function Start() end setmetatable(_G, nil) Start()",
  } do
    it("is an ordinary one: " .. source, function()
      local folder <close> = harness.folder { ["main.lua"] = source }
      assert.same({ out = "", err = "", status = 0 }, folder:ondo("run", ".", "--headless", "--ticks", 2))
    end)
  end
end)
