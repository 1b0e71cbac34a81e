-- How often each upgrade has been chosen in this run, as `rank.blades` and so on. The heroes share them.
local names = { "bolts", "haste", "power", "blades", "nova", "storm", "boots" }

local rank = {}
for i, name in ipairs(names) do rank[name] = GVar.ranks.At(i) end
return rank
