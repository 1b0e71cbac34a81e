-- What may be written at one place of a random game. An inner scope inherits what it does not set.
--
--   game      what all scripts share: dimensions, position, types, kinds, scripts
--   depth     how much deeper statements may nest
--   sharing   the chance that a variable is the world's or another object's
--   focus     a variable that is picked often, so that the reads and writes of one handler meet
--   waits, locals, in_loop, calls   whether Wait, Local, Break and Call may be used
--   item      the type of Loop.Item()
--   event     "object", "input", "message", "damage" or "trigger": what the event carries
--   recording             inside a History.Record
--   requests, questions   in a script with machines and actions, write a statement or a value about them
--   in_state, refusal     whether State.Time() and Action.Blocker() may be used
local dice = require "support.dice"

local Scope = {}
Scope.__index = Scope

function Scope.new(game) return setmetatable({ game = game, depth = 0, sharing = 0 }, Scope) end

function Scope:with(changes) return setmetatable(changes, { __index = self }) end

--- Numbers most of all, since everything else is computed from them.
function Scope:any_type()
  if self.focus and dice.chance(0.5) then return self.focus.type end
  return dice.chance(0.4) and "number" or dice.pick(self.game.types)
end

--- Every script but one, and the world, has `number1`, `number2` and the list `numbers`, and so on for each type.
function Scope:variable_name(type)
  if self.focus and self.focus.type == type and dice.chance(0.7) then return self.focus.name end
  return type .. math.random(2)
end

return Scope
