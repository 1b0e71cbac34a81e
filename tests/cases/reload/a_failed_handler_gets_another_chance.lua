--! ticks 3
--! at 3 reload edited.lua
--! exit 1
--! stderr oops
On.Update().Do(Call(function() error("oops") end))
--> mended
--! file edited.lua
On.Update().Do(Call(function() print("mended") end))
