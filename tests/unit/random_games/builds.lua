-- Builds and targets in random games; quirks.lua describes the fields.
local dice = require "support.dice"

local builds = { blocks = {}, arguments = {}, events = {} }

--- They load only in a game that has parts, so they are written below. Those that reach files are left out: a slot lies
--- outside the state that continuity_test.c compares, and they make the same requests as the others.
for name in ([[Build.Save Build.Load Build.LoadFile Build.Exists Target.Load Target.LoadFile Build.Remember
  Build.Restore Build.IsLoading Build.Progress Build.PartId Build.Cause Target.Capture Target.Clear Target.Count
  Target.CorrectCount Target.ExtraCount Target.IsComplete Target.IsCorrect Target.Script Target.Position
  Target.Rotation Target.Match]]):gmatch("%S+") do
  builds.blocks[name] = { by_hand = true }
end

local REQUESTS = { "Build.Remember()", "Build.Restore()", "Target.Capture()", "Target.Capture()", "Target.Clear()" }
local VALUES = {
  "Build.IsLoading()", "Build.Progress()", "Build.PartId()", "Build.PartId(Var.object1)", "Target.Count()",
  "Target.CorrectCount()", "Target.ExtraCount()", "Target.IsComplete()", "Target.IsCorrect()",
  "Target.IsCorrect(Var.object2)", "Target.Script(Var.number1 // 1)", "Target.Position(Time.Tick())",
  "Target.Rotation(Object.Self().Id())", "Target.Match(Time.Tick()).Id()",
}

local function some_values() return table.concat(dice.several(2, 4, function() return dice.pick(VALUES) end), ", ") end

--- From the seed, so that no draw is taken from the games that have no parts.
local function has_parts(game) return game.seed % 5 == 0 end

function builds.top_level(scope)
  if not has_parts(scope.game) then return "" end
  return table.concat({
    ("Target.Tolerance(%s)"):format(dice.pick { "0.1, 5", "4, 90" }),
    "When.BuildRefused().Do(Debug.Log(Build.Cause()))",
    "When.PartCorrect().Do(GVar.number1.Set(Event.Object().Id()))",
    ("When.TargetComplete().Do(Debug.Log(%s))"):format(some_values()),
  }, "\n")
end

function builds.script(scope)
  if not has_parts(scope.game) then return "" end
  local lines = { 'Build.Part("text1", "bools")', ("Build.Symmetry(%d)"):format(dice.pick { 0, 90, 360 }) }
  for _ = 1, 3 do
    local now = ("And(Time.Tick().Is(%d), Random.Chance(0.5))"):format(math.random(8))
    local blocks = ("%s, Debug.Log(%s)"):format(dice.pick(REQUESTS), some_values())
    lines[#lines + 1] = ("On.Update().Do(If(%s).Then(%s))"):format(now, blocks)
  end
  return table.concat(lines, "\n")
end

return builds
