-- Random expressions of a given type, as Lua source. `depth` is how many blocks deep one may still grow.
local dice = require "support.dice"
local plain = require "random_games.plain"
local space = require "random_games.space"

local values = {}

local ODD_NUMBERS = { "0", "1", "2", "(-1)", "(-0.0)", "0.5", "1e300", "(1 / 0)", "(0 / 0)" }

local function number() return ("(%.2f)"):format(math.random() * 20 - 10) end
local function numbers(count) return table.concat(dice.several(count, count, number), ", ") end

local literals = {
  number = function() return dice.chance(0.2) and dice.pick(ODD_NUMBERS) or number() end,
  bool = function() return dice.pick { "true", "false" } end,
  text = function() return dice.pick { '""', '"red"', '"A"', '"B"' } end,
  vector2 = function() return "Vector2(" .. numbers(2) .. ")" end,
  vector3 = function() return "Vector3(" .. numbers(3) .. ")" end,
  rotation = function() return "Rotation(" .. numbers(3) .. ")" end,
  color = function() return dice.pick { 'Color("#4cf")', "Color(0.5, 0.25, 1)" } end,
  object = function() return "Object.None" end,
}

function values.literal(_, type) return literals[type]() end

local EVENT_OBJECTS = {
  object = "Event.Object()",
  message = "Message.Sender()",
  damage = "Message.Sender()",
  trigger = "Trigger.Other()",
}
local RELATIVES = { "Object.Parent()", "Object.Parent().Parent()", 'Object.Child("Part")', 'Object.Child("A")' }

--- Somebody else, as a rule. A query tells the compiler which scripts that may be; a variable does not.
function values.other(scope)
  if scope.item == "object" and dice.chance(0.6) then return "Loop.Item()" end
  if EVENT_OBJECTS[scope.event] and dice.chance(0.6) then return EVENT_OBJECTS[scope.event] end
  if scope.game.families and dice.chance(0.3) then return dice.pick(RELATIVES) end
  if dice.chance(0.6) then return "Var.object" .. math.random(2) end
  if dice.chance(0.2) then return dice.pick { "GVar.object1", "Object.Self()" } end
  return ("Object.%s(%q)"):format(dice.chance(0.7) and "First" or "Nearest", dice.pick(scope.game.kinds))
end

local function owner(scope)
  if not dice.chance(scope.sharing) then return "Var." end
  return dice.chance(0.5) and "GVar." or values.other(scope) .. ".Var."
end

function values.target(scope, type)
  if type == "number" and dice.chance(0.1) then
    return values.target(scope, "vector3") .. dice.pick { ".x", ".y", ".z" }
  end
  if scope.locals and dice.chance(0.15) then return "Local." .. type .. "1" end
  if type == "number" and dice.chance(scope.sharing / 10) then return "Profile.best" end
  return owner(scope) .. scope:variable_name(type)
end

function values.list(scope, type, _, only_read)
  if only_read and dice.chance(0.15) then
    local items = dice.several(0, 3, literals[type])
    return ("List(%q, 3, { %s })"):format(type, table.concat(items, ", "))
  end
  return owner(scope) .. type .. "s"
end

local INPUT_VALUES = {
  number = { "Input.Magnitude()", "Input.Player()" },
  bool = { "Input.IsPressed()", "Input.IsReleased()" },
  vector2 = { "Input.Direction()" },
}

local function event_value(scope, type)
  local event, is_position = scope.event, type == scope.game.position
  if event == "input" then return INPUT_VALUES[type] and dice.pick(INPUT_VALUES[type]) end
  if event == "message" then return "Message.Arg." .. type end
  if event == "damage" then return is_position and "Event.HitPoint()" or type == "number" and "Event.Amount()" end
  return event == "trigger" and is_position and "Trigger.Point()"
end

local function leaf(scope, type)
  local question = scope.questions and dice.chance(0.2) and scope.questions(scope, type)
  if question then return question end
  if scope.item == type and dice.chance(0.4) then return "Loop.Item()" end
  if scope.in_loop and type == "number" and dice.chance(0.2) then return "Loop.Index()" end
  local carried = dice.chance(0.3) and event_value(scope, type)
  if carried then return carried end
  if type == "object" and dice.chance(0.3) then return values.other(scope) end
  if type == scope.game.position and dice.chance(0.2) then
    return dice.chance(0.5) and "Transform.Position()" or values.other(scope) .. ".Position()"
  end
  return values.target(scope, type)
end

--- An expression that is a block, and so has methods.
function values.block(scope, type, depth)
  if depth <= 0 or dice.chance(0.2) then return leaf(scope, type) end
  if scope.calls and dice.chance(0.05) then
    return ("Call(function(_, x) return x end, %s).Returns(%q)"):format(leaf(scope, type), type)
  end
  return dice.chance(0.04) and space.answer(scope, type, depth - 1) or plain.value(scope, type, depth)
end

function values.value(scope, type, depth)
  return dice.chance(0.2) and literals[type]() or values.block(scope, type, depth)
end

--- Conditions that part the objects evenly and unevenly, so that blocks run both in place and gathered.
function values.coin()
  if dice.chance(0.7) then return ("Random.Chance(%s)"):format(dice.pick { 0.03, 0.3, 0.5, 0.97 }) end
  return ("(Object.Self().Id() %% %d).Is(1)"):format(dice.pick { 2, 9, 100 })
end

function values.condition(scope)
  local roll = math.random()
  if roll < 0.35 then return values.coin() end
  if roll < 0.6 then
    return ("%s.Below(%s)"):format(values.block(scope, "number", 1), values.value(scope, "number", 1))
  end
  return values.block(scope, "bool", 2)
end

return values
