--! exit 1
--! stderr main.lua:3: error: a Lua function is not a block
On.Update().Do(function() end)
