-- Random lists of statements, as Lua source: the structure that plain blocks go into. Every loop ends, and every
-- population is bounded.
local dice = require "support.dice"
local plain = require "random_games.plain"
local quirks = require "random_games.quirks"
local space = require "random_games.space"
local values = require "random_games.values"

local statements = {}

--- One to a line, so that diagnostics tell them apart.
function statements.braced(lines)
  return "{\n  " .. table.concat(lines, ",\n"):gsub("\n", "\n  ") .. ",\n}"
end

local function inner(scope, changes)
  changes.depth = scope.depth - 1
  return statements.several(scope:with(changes), 3)
end

local function body(scope) return statements.braced(inner(scope, {})) end

local function branch(scope)
  local text = ("If(%s).Then %s"):format(values.condition(scope), body(scope))
  while dice.chance(0.25) do text = ("%s.ElseIf(%s).Then %s"):format(text, values.condition(scope), body(scope)) end
  return dice.chance(0.4) and text .. ".Else " .. body(scope) or text
end

local function loop(scope, head, item, first, last)
  local lines = inner(scope, { in_loop = true, item = item })
  if first then table.insert(lines, 1, first) end
  lines[#lines + 1] = last
  return head .. ".Do " .. statements.braced(lines)
end

local function any_loop(scope)
  local roll = math.random(6)
  if roll <= 2 then return loop(scope, ("For(%s %% 4)"):format(values.block(scope, "number", 1))) end
  if roll == 3 then
    local type = scope:any_type()
    return loop(scope, ("ForEach(%s)"):format(values.list(scope, type, 0, true)), type)
  end
  if roll == 4 and scope.locals then
    local head = ("While(And(Local.rounds.Below(5), %s))"):format(values.condition(scope))
    return loop(scope, head, nil, "Local.rounds.Increment()")
  end
  if roll == 5 and scope.waits then return loop(scope, "Forever()", nil, nil, "Wait(Random.Range(0, 0.05))") end
  local among = dice.chance(0.5) and space.query(scope, 1) or ("%q"):format(dice.pick(scope.game.kinds))
  local head = ("ForEach(%s)"):format(among)
  return loop(scope, head, "object", nil, "If(Random.Chance(0.4)).Then(Break())")
end

local function leave(scope)
  local how = scope.in_loop and dice.chance(0.7) and "Break()" or "Stop()"
  return ("If(%s).Then(%s)"):format(values.condition(scope), how)
end

local function as_other(scope)
  local lines = inner(scope, { waits = false })
  return values.other(scope) .. ".Do " .. statements.braced(lines)
end

local function spawn(scope)
  local game = scope.game
  local named = dice.chance(0.85)
  local text = ("Prefab.Instantiate(%s)"):format(named and ("%q"):format(dice.pick(game.scripts)) or "Var.text1")
  if dice.chance(0.5) then text = ("%s.At(%s)"):format(text, values.value(scope, game.position, 2)) end
  if dice.chance(0.3) then text = ("%s.Facing(%s)"):format(text, values.value(scope, game.position, 1)) end
  if dice.chance(0.2) then text = text .. ".ForPlayer(2)" end
  if dice.chance(0.2) then text = ("%s.ChildOf(%s)"):format(text, values.other(scope)) end
  if dice.chance(0.5) then
    local type = scope:any_type()
    text = ("%s.With { %s1 = %s }"):format(text, type, values.value(scope, type, 2))
  end
  if dice.chance(0.1) then text = ("%s.With { numbers = %s }"):format(text, values.list(scope, "number", 0, true)) end
  if dice.chance(0.3) then
    local target = values.target(scope, "object")
    text = dice.chance(0.5) and ("%s.Into(%s)"):format(text, target) or ("%s.Set(%s)"):format(target, text)
  end
  -- Only the first objects have fuel.
  return ("If(And(Var.fuel.Above(0), %s)).Then(Var.fuel.Decrement(), %s)"):format(values.condition(scope), text)
end

local function copy_list(scope)
  local type = scope:any_type()
  return ("%s.Set(%s)"):format(values.list(scope, type), values.list(scope, type, 0, true))
end

local function tween(scope)
  local game = scope.game
  local type = dice.pick { "number", "vector2", "vector3", "color", game.rotation }
  local target = values.target(scope, type)
  if dice.chance(0.5) then
    local part = dice.pick { "Position", "Rotation", "Scale" }
    target, type = ("Transform.%s()"):format(part), part == "Rotation" and game.rotation or game.position
  end
  local seconds = dice.pick { "0", "0.05", "Random.Range(0, 0.1)" }
  local chain = dice.pick { "", "", '.Ease("outBack")', '.Ease("inOutSine")', ".Unscaled()" }
  return ("Tween(%s, %s, %s)%s"):format(target, values.value(scope, type, 1), seconds, chain)
end

local LUA_LINES = {
  "self.Var.number1 = self.Var.number2 + x",
  "World.GVar.number1 = World.GVar.number1 / 2 + x",
  "self.Var.object1.Var.number1 = x",
  "self.Var.number2 = self.Var.object2.Position().x",
  "self.Var.vector21 = self.Var.vector22 * x",
  'if self.Id() % 97 == 5 and x > 0 then error("no more") end',
}

local function call(scope)
  local line = dice.pick(LUA_LINES)
  if dice.chance(0.5) then
    local changes = { waits = false, locals = false, in_loop = false, calls = false, item = false, event = false }
    changes.in_state, changes.refusal = false, false
    line = "self.Do " .. statements.braced(inner(scope, changes)):gsub("\n", "\n  ")
  end
  local text = ("Call(function(self, x)\n  %s\nend, %s)"):format(line, values.block(scope, "number", 1))
  return ("If(%s).Then(%s)"):format(quirks.seldom(), text)
end

--- Reads or writes what other objects use too, for a few objects only: the rest stay in the batch.
local function rare_sharing(scope)
  return ("If(%s).Then %s"):format(quirks.seldom(), statements.braced(inner(scope, { sharing = 0.7 })))
end

local function record(scope)
  local lines = statements.braced(inner(scope, { waits = false, recording = true }))
  return ("If(%s).Then(History.Record(Var.text1).Do %s)"):format(quirks.seldom(), lines)
end

local function structures(scope)
  return {
    { branch, weight = 8 },
    { any_loop, weight = 4 },
    { leave, weight = 1.5 },
    { spawn, weight = 1.5 },
    { tween, weight = scope.waits and 3 or 0 },
    { record, weight = 1 },
    { copy_list, weight = 0.7 },
    { rare_sharing, weight = 1.5 },
    { as_other, weight = 0.3 + scope.sharing * 8 },
    { call, weight = scope.calls and 6 or 0 },
  }
end

function statements.one(scope)
  if scope.requests and dice.chance(0.2) then return scope.requests(scope) end
  if scope.depth <= 0 or dice.chance(0.6) then return plain.statement(scope) end
  return dice.weighted(structures(scope))[1](scope)
end

function statements.several(scope, most)
  return dice.several(1, most, function() return statements.one(scope) end)
end

--- The blocks of one handler, state or task. Each has its own habits, and most are short: one serial block early on
--- would hide whatever the compiler wrongly thought safe after it.
function statements.run(scope, changes)
  local type = scope:any_type()
  changes.locals = true
  changes.depth = math.random(0, changes.brief and 1 or 3)
  changes.sharing = changes.sharing or dice.pick { 0, 0.05, 0.15, 0.3, 0.5 }
  changes.focus = { type = type, name = type .. math.random(2) }
  changes.calls = scope.game.calls and dice.chance(0.3)
  return statements.braced(statements.several(scope:with(changes), changes.brief and 3 or dice.pick { 2, 3, 4, 8 }))
end

return statements
