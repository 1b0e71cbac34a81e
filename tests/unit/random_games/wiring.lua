-- Services, anchors and routines in random games; quirks.lua describes the fields.
local dice = require "support.dice"

local wiring = { blocks = {}, arguments = {}, events = {} }

function wiring.top_level(scope)
  scope.game.is_wired = dice.chance(0.3)
  return scope.game.is_wired and 'Anchor("leader")' or ""
end

local function number(scope) return scope.game.write.value(scope, "number", 1) end

--- Some objects leave the routine early, and the others may wait in it.
function wiring.script(scope, name)
  if not scope.game.is_wired then return "" end
  local body = require("random_games.statements").run(scope, { waits = dice.chance(0.4) })
  return ([[
On.Update().Do(Inject("step%s").Run(Inject("leader")).Into(Var.number2))
On.LateUpdate().Do(If(Random.Chance(0.05)).Then(Inject("leader").Set(Object.Self())))
When.Changed(Inject("leader")).Do(Var.seen.Add(Inject("leader").Id()))
Provide("step%s", Routine("Step%s(object other, number x) -> number",
  If(Random.Chance(0.4)).Then(Return(Routine.Arg.other.Id())),
  %s,
  Return(Routine.Arg.x + %s)).Bind(%s))]]):format(name, name, name, body, number(scope), number(scope))
end

return wiring
