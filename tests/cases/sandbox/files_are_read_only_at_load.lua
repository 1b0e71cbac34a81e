--! exit 1
--! stderr main.lua:3: error: 'late.lua' can be loaded only while the game loads
On.Ready().Do(Call(function() require "late" end))
--! file late.lua
return 1
