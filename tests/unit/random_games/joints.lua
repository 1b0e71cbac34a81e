-- Sockets and joints in random games; quirks.lua describes the fields.
local dice = require "support.dice"

local BY_HAND = { by_hand = true }

--- A live name, since not every script has sockets.
local function socket() return dice.pick { "Socket.Name(1)", "Socket.Name(2)", "Socket.Name(Time.Tick() % 3 + 1)" } end

--- One that is written must be 0 or more.
local function amount(scope, depth)
  if dice.chance(0.7) then return dice.pick { "0", "5", "200" } end
  return ("(Var.number1 + %s)"):format(scope.game.write.value(scope, "number", depth))
end

local function other(scope) return dice.chance(0.5) and "Socket.Match()" or scope.game.write.other(scope) end

local joints = {
  blocks = { ["Joint.Other"] = BY_HAND, ["Joint.Socket"] = BY_HAND, ["Joint.OtherSocket"] = BY_HAND },
  arguments = {
    ["text socket"] = socket,
    ["text otherSocket"] = socket,
    ["text fits"] = function() return dice.pick { '"pin"', '"hole"' } end,
    ["name option"] = function() return dice.pick { '"min"', '"speed"', '"breakForce"' } end,
    ["Socket.Snap other"] = other,
    ["object part"] = other,
  },
  events = {},
}

local OPTIONS = {
  Fixed = { "breakForce", "breakTorque" },
  Hinge = { "breakForce", "speed", "torque", "max" },
  Configurable = { "breakForce", "stiffness", "damping", "rest", "max" },
}
for kind in pairs(OPTIONS) do joints.blocks["Joint." .. kind] = BY_HAND end

local function join(scope)
  local kind, options = dice.pick { "Fixed", "Hinge", "Configurable" }, {}
  for _, name in ipairs(OPTIONS[kind]) do
    if dice.chance(0.5) then options[#options + 1] = ("%s = %s"):format(name, amount(scope, 1)) end
  end
  local ends = dice.chance(0.5) and "Socket.MatchOwnSocket(), Socket.Match(), Socket.MatchSocket()"
    or ('"a", %s, Socket.Name(2)'):format(other(scope))
  return ("Joint.%s(%s, { %s })"):format(kind, ends, table.concat(options, ", "))
end

--- Many of the blocks give text, which other code seldom wants.
local function reading(scope)
  local type = dice.pick { "text", "text", "text", "bool", "object" }
  return ("Debug.Log(%s)"):format(require("random_games.plain").value(scope, type, 1))
end

function joints.top_level(scope)
  scope.game.has_sockets = dice.chance(0.3)
  return ""
end

function joints.script(scope)
  if not scope.game.has_sockets then return "" end
  return table.concat({
    'Socket("a", "pin", { at = Vector2(0.5, 0), radius = 3 })',
    'Socket("b", "hole", { at = Vector2(-0.5, 0.25), rotation = 30 })',
    "Var.broken = 0",
    ("On.Update().Do(If(((Object.Self().Id() + Time.Tick()) %% 11).Is(0)).Then(%s))"):format(join(scope)),
    ("On.After(0.1).Do(%s)"):format(table.concat(dice.several(3, 5, function() return reading(scope) end), ", ")),
    "On.JointBroken().Do(Var.broken.Set(Var.broken * 3 % 1009 + Joint.Other().Id()), Joint.Remove(Joint.Socket()))",
  }, "\n")
end

return joints
