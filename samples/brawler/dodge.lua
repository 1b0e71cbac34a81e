-- The hero's special move: a roll that cuts an attack short, and that no blow can touch.
local fighter = require "fighter"
local trace = require "trace"

local SECONDS, COOLDOWN = 0.35, 0.55
local SPEED = Vector2(15, 8)

--- Declares the move in the hero's script.
---@param ready table The condition that the hero is free to act.
---@return string action The one that the Special button activates.
return function(ready)
  local stick = Input.Direction("Move")
  Var.roll = Vector2.zero
  Animation.Clip("Roll", { frames = { 22, 23, 24, 25, 26, 22 }, fps = 6 / SECONDS, loop = false })

  Action("Dodge").Duration(SECONDS).Cooldown(COOLDOWN).Requires(ready)
    .Start(
      trace("starts Dodge"), Var.untouchable.Set(true), Var.tint.Set("#9ef"),
      fighter.face(stick.x), Var.roll.Set(IfElse(stick.Length().Above(0), stick, Vector2(Var.facing, 0))),
      Animation.Play("Roll"), Audio.Play("Roll"), VFX.Play("Splash")
    )
    .Update(Transform.Move(Var.roll * SPEED))
    .Finally(Var.untouchable.Set(false), Var.tint.Set("white"))
  Action.Rule("Dodge").Cancels("Attacks", "Walk").Blocks("Attacks", "Walk")
  return "Dodge"
end
