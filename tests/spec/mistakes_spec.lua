-- The cases say what a diagnostic must contain. This says that one mistake gets nothing else: no repeat, no cascade and
-- no traceback.
local harness = require "support.harness"

local CASES = harness.root .. "/tests/cases/mistakes/"

local function diagnostics_of(source, ...)
  local folder <close> = harness.folder { ["main.lua"] = source }
  return harness.lines(folder:ondo("run", ".", "--headless", "--ticks", 3, ...).err)
end

describe("one mistake", function()
  for _, name in ipairs(harness.names_in(CASES)) do
    local source = harness.read(CASES .. name)
    if not source:find("\n--! file ", 1, true) then
      it("gets one line: " .. name, function()
        local lines = diagnostics_of(source)
        assert.equal(1, #lines, table.concat(lines, "\n"))
        assert.matches("^main%.lua:%d+: %l+: ", lines[1])
      end)
    end
  end

  for what, block in pairs {
    ["a spawn past a capacity"] = 'Prefab.Instantiate("Full")',
    ["an index out of range"] = "Var.list.SetAt(Time.Tick(), 1)",
    ["a failing Call"] = 'Call(function() error("boom") end)',
  } do
    it("gets one line for all objects and ticks: " .. what, function()
      local source = ([[
        Script("Full", function() Capacity(1) end)
        Script("Cell", function() Var.list = List("number", 1); On.Update().Do(%s) end)
        On.Ready().Do(For(300).Do(Prefab.Instantiate("Cell")))]]):format(block)
      local batched = diagnostics_of(source)
      assert.equal(1, #batched)
      assert.same(batched, diagnostics_of(source, "--no-batch"))
    end)
  end
end)

describe("a kind of mistake is found everywhere:", function()
  --- The one diagnostic of a game whose second line is this.
  local function assert_told(line, severity, ...)
    local lines = diagnostics_of('Var.x = 0 Script("Foe")\n' .. line)
    assert.equal(1, #lines, table.concat(lines, "\n"))
    for _, part in ipairs { "main.lua:2: " .. severity .. ": ", ... } do harness.assert_contains(lines[1], part) end
  end

  for _, place in ipairs {
    "On.Ready().Do(If(%s).Then())",
    "On.Ready().Do(If(Time.IsPaused()).Then().ElseIf(%s).Then())",
    "On.Ready().Do(While(%s).Do(Wait(1)))",
    "On.Ready().Do(WaitUntil(%s))",
    "On.Ready().Do(Debug.Log(And(Time.IsPaused(), %s)))",
    "On.Ready().Do(Debug.Log(Or(%s, Time.IsPaused())))",
    "On.Ready().Do(Debug.Log(Not(%s)))",
    "On.Ready().Do(Debug.Log(IfElse(%s, 1, 2)))",
    'On.Ready().Do(Debug.Log(Object.Within("Foe", 1).Where(%s).Any()))',
    'StateMachine("M").State("A").To("A").When(%s)',
    'Action("A").Requires(%s)',
    'BehaviorTree("T").Root(Tree.Check(%s))',
    'BehaviorTree("T").Root(Tree.Guard(%s, Tree.Task()))',
    'Save.Auto("auto").When(%s)',
  } do
    it("Lua's == in " .. place, function() assert_told(place:format("Var.x == 1"), "error", ".Is(") end)

    it("Lua's `and` in " .. place, function()
      assert_told(place:format("Var.x.Above(1) and Var.x.Above(2)"), "warning", "And(")
    end)
  end

  for _, operator in ipairs { "<", ">", "<=", ">=" } do
    it("Lua's " .. operator, function()
      assert_told(("On.Ready().Do(If(Var.x %s 1).Then())"):format(operator), "error", ".Below(")
    end)
  end

  for _, chain in ipairs {
    'On.Input("Jump").IsPressed()',
    'When.Spawned("Foe")',
    "On.Ready().Do(While(Time.IsPaused()))",
    "On.Ready().Do(Forever())",
    'On.Ready().Do(ForEach("Foe"))',
  } do
    it("no .Do in " .. chain, function() assert_told(chain, "error", "has no .Do") end)
  end

  for _, event in ipairs { "Collision", "CollisionEnter", "CollisionStay", "CollisionExit" } do
    it("no Body for On." .. event, function()
      assert_told(("Hitbox.Circle(1) On.%s().Do()"):format(event), "warning", "has no Body")
    end)
  end

  for meant, line in pairs {
    Jump = 'On.Input("Jmup").Do()',
    Foe = 'When.Spawned("Foes").Do()',
    Chase = 'StateMachine("M").State("Chase").To("Chsae")',
    Guard = 'local m = StateMachine("M") m.State("Guard") BehaviorTree("T").Root(Tree.State(m, "Gaurd"))',
    Bite = 'Action("Bite") BehaviorTree("T").Root(Tree.Action("Biet"))',
    mass = "Hitbox.Circle(1) Body { mas = 1 }",
  } do
    it("a slip for " .. meant, function() assert_told(line, "error", ("did you mean '%s'?"):format(meant)) end)
  end
end)

describe("unrelated mistakes", function()
  it("are all reported", function()
    local lines = diagnostics_of [[
      On.Ready().Do(Wait("long"))
      On.Ready().Do(Debug.Log(Var.missing))
      Debug.Log("dropped")]]
    assert.equal(3, #lines)
    for line = 1, 3 do assert.matches("^main%.lua:" .. line .. ": error: ", lines[line]) end
  end)
end)
