--! exit 1
--! stderr main.lua:4: error: item 2 in this list of blocks is nil
local function helper() end
On.Update().Do(Wait(1), helper(), Wait(1))
