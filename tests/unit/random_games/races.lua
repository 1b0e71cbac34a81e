-- Short handlers in which objects read and write one thing, their own and each other's. Blocks drawn at large seldom
-- meet so closely, with nothing else to make the handler serial.
local dice = require "support.dice"
local statements = require "random_games.statements"
local values = require "random_games.values"

local races = {}

local ID = "Object.Self().Id()"

--- In each pattern OTHER is another object and X a number that is this object's own. Reads are numbers.
local PRIZES = {
  {
    reads = { "Var.number1", "OTHER.Var.number1" },
    writes = { "Var.number1.Set(X)", "Var.number1.Add(X)", "OTHER.Var.number1.Set(X)", "OTHER.Var.number1.Add(X)" },
    weight = 2,
  },
  {
    reads = { "GVar.number1", "GVar.number2" },
    writes = { "GVar.number1.Set(X)", "GVar.number1.Add(X)", "GVar.number2.Set(GVar.number1 + X)" },
  },
  {
    reads = { "Var.numbers.At(1)", "OTHER.Var.numbers.At(1)", "GVar.numbers.At(1)" },
    writes = {
      "Var.numbers.SetAt(1, X)",
      "OTHER.Var.numbers.SetAt(1, X)",
      "GVar.numbers.Set(Var.numbers)",
      "GVar.numbers.Set(OTHER.Var.numbers)",
      "Var.numbers.Set(OTHER.Var.numbers)",
    },
  },
  {
    reads = { "Transform.Position().x", "OTHER.Position().x", "OTHER.Scale().x" },
    writes = {
      "Transform.MoveBy(Vector2(X, 0))",
      "Transform.SetScale(X % 7 / 4)",
      "OTHER.Do(Transform.MoveBy(Vector2(X, 0)))",
      "OTHER.Do(Transform.SetScale(X % 7 / 4))",
    },
    weight = 2,
  },
  {
    reads = {
      "Object.Parent().Id()",
      "OTHER.Parent().Id()",
      'OTHER.Child("A").Id()',
      "OTHER.Position().x",
      "Object.Parent().Position().x",
      'Object.Child("A").Position().x',
    },
    writes = {
      "Transform.SetParent(OTHER)",
      "Transform.SetParent(Object.None)",
      "OTHER.Do(Transform.SetParent(Var.object1))",
      "Transform.MoveBy(Vector2(X, 0))",
      "Object.Parent().Do(Transform.MoveBy(Vector2(X, 0)))",
      "If(Random.Chance(0.05)).Then(Object.Destroy(Object.Parent()))",
    },
    weight = 2,
  },
  {
    reads = {
      'Object.Within("Many", 3).Count()',
      'Object.Nearest("A").Id()',
      "Physics.Raycast(Transform.Position(), Vector2(1, 1), 9).Object().Id()",
      "Hitbox.Overlapping().Id()",
      'Physics.Raycast(OTHER.Position(), Vector2(-1, 0), 9, "Few").Object().Id()',
      "Transform.Ground().Id()",
    },
    writes = {
      "Transform.MoveBy(Vector2(X % 3, 0))",
      "OTHER.Do(Transform.MoveBy(Vector2(X % 3, 0)))",
      'If(X.Below(60)).Then(Var.velocity.Set(Vector2(X % 7 - 3, -2) * 20), Transform.Slide(Var.velocity, "Many"))',
      'If(X.Below(60)).Then(OTHER.Do(Transform.Slide(Var.velocity, "A")))',
      "If(Random.Chance(0.1)).Then(Object.Disable(OTHER))",
      "Object.Enable(OTHER)",
    },
    weight = 2,
  },
  {
    reads = { 'Object.Count("Many")', 'Object.First("A").Id()', 'Object.Count("C")' },
    writes = {
      "If(Random.Chance(0.1)).Then(Object.Disable())",
      "If(Random.Chance(0.1)).Then(Object.Disable(OTHER))",
      "Object.Enable(OTHER)",
      'If(Var.fuel.Is(2)).Then(Var.fuel.Decrement(), Prefab.Instantiate("C"))',
    },
  },
}

--- Another object's machines and actions can be asked about only by acting as it.
local BEHAVIOUR = {
  reads = {
    'IfElse(ai.Is("S2"), 1, 2)',
    'IfElse(Action.IsActive("X1"), 1, 2)',
    'IfElse(Action.CanActivate("X2"), 1, 2)',
  },
  writes = { 'ai.Switch("S2")', 'ai.Switch("S3")', 'Action.Activate("Combo")', 'OTHER.Do(Action.Cancel("X1"))' },
}

local OTHERS = { "Var.object1", "Var.object2", "Var.object2", 'Object.First("A")', 'Object.First("C")' }

function races.run(scope)
  local prize = scope.requests and dice.chance(0.5) and BEHAVIOUR or dice.weighted(PRIZES)
  local other = dice.pick(OTHERS)
  local function read()
    local how = dice.chance(0.2) and "Debug.Log(%s)" or "Var.seen.Add(%s)"
    if prize == BEHAVIOUR then how = "OTHER.Do(" .. how .. ")" end
    return how:format(dice.pick(prize.reads))
  end
  local lines = { read(), dice.pick(prize.writes) }
  if dice.chance(0.3) then lines[3] = dice.chance(0.5) and read() or dice.pick(prize.writes) end
  for index, line in ipairs(lines) do
    line = line:gsub("OTHER", other):gsub("%f[%w]X%f[%W]", ID)
    lines[index] = dice.chance(0.6) and ("If(%s).Then(%s)"):format(values.coin(), line) or line
  end
  return statements.braced(dice.shuffled(lines))
end

return races
