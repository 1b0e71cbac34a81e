--! exit 1
--! stderr ship.lua:2: error: attempt to index a nil value
Script("Ship", "ship.lua")
--! file ship.lua
local data = ...
Var.hp = data.hp
