-- Rigid bodies in random games; quirks.lua describes the fields.
local bodies = { blocks = {}, arguments = {}, events = {} }

function bodies.top_level() return "" end
function bodies.script() return "" end

return bodies
