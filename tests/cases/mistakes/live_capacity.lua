--! exit 1
--! stderr main.lua:4: error: 'count' of Capacity must be known at load
GVar.most = 9
Script("Foe", function() Capacity(GVar.most) end)
