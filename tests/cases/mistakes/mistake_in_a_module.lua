--! exit 1
--! stderr kit/moves.lua:2: error: 'direction' of Transform.Move must be a vector2, not text
On.Update().Do(require("kit.moves").walk("left"))
--! file kit/moves.lua
local moves = {}
function moves.walk(way) return Transform.Move(way) end
return moves
