-- Rigid bodies in random games; quirks.lua describes the fields. A game has them only if its host, which must then have
-- a physics engine, sets Game.Arg.bodies.
local dice = require "support.dice"

local BY_HAND = { by_hand = true }

--- In 2D a spin is a number.
local function turning(scope, depth)
  return scope.game.write.value(scope, scope.game.dimensions == 3 and "vector3" or "number", depth)
end

local bodies = {
  blocks = {
    ["Collision.Other"] = BY_HAND,
    ["Collision.Point"] = BY_HAND,
    ["Collision.Normal"] = BY_HAND,
    ["Collision.Damage"] = BY_HAND,
    ["Physics.Spin"] = BY_HAND,
  },
  arguments = { ["vector3 torque"] = turning, ["vector3 degrees"] = turning },
  events = {},
}

local function kind(scope) return ("%q"):format(dice.pick(scope.game.kinds)) end

local function declaration(scope)
  local options = {
    ("type = %q"):format(dice.pick { "dynamic", "dynamic", "dynamic", "kinematic", "static" }),
    "mass = " .. dice.pick { "0.5", "1", "3" },
    "bounce = " .. dice.pick { "0", "0.8" },
    "fixedRotation = " .. tostring(dice.chance(0.2)),
    dice.chance(0.2) and "ignores = " .. kind(scope) or nil,
  }
  return ("if Game.Arg.bodies then Body { %s } end"):format(table.concat(options, ", "))
end

--- Each reads or writes the other's body, whose own turn may come before or after.
local REACTIONS = {
  "Physics.AddImpulse(Collision.Normal())",
  "Collision.Other().Do(Physics.AddImpulse(Physics.Velocity() * -0.5))",
  "Collision.Other().Do(Physics.AddForce(Collision.Point()), Physics.SetSpin(Var.number1))",
  "Physics.SetVelocity(Collision.Other().Velocity())",
  "Physics.AddTorque(Physics.Spin())",
  "Var.damage.Set(Collision.Damage() + 1)",
}

--- The mark depends on the order of the events, and batching_test.c counts who has one.
local function handler(scope)
  local waits = dice.chance(0.3)
  return ("On.Collision%s()%s.Restart().Do(%s, %s, %s)"):format(
    dice.pick { "", "Enter", "Stay", "Exit" },
    dice.chance(0.3) and (".With(%s)"):format(kind(scope)) or "",
    "Var.collision.Set(Var.collision * 3 % 1009 + Collision.Other().Id() + 1)",
    require("random_games.statements").run(scope, { waits = waits }),
    dice.pick(REACTIONS))
end

function bodies.top_level(scope)
  scope.game.has_bodies = dice.chance(0.35)
  return ""
end

function bodies.script(scope)
  if not scope.game.has_bodies or dice.chance(0.2) then return "" end
  local handlers = dice.several(1, 3, function() return handler(scope) end)
  return ("%s\nVar.collision = 0\n%s"):format(declaration(scope), table.concat(handlers, "\n"))
end

return bodies
