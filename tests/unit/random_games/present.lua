-- Drawing, animation, sound, effects and widgets in random games; quirks.lua describes the fields.
local dice = require "support.dice"

local present = { blocks = {}, arguments = {}, events = {} }

function present.top_level() return "" end

function present.script(scope)
  if not dice.chance(0.3) then return "" end
  local plain = require "random_games.plain"
  return plain.declaration(scope:with { sharing = 0.2 }, dice.pick { "Draw.Circle", "Draw.Box" })
end

present.arguments["Draw.Box size"] = function() return nil end
present.arguments.screen = function() return dice.pick { '"top-left"', '"center"' } end

return present
