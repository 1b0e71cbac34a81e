--! exit 1
--! stderr main.lua:4: error: what this Call returns must be a number, not nil
local function forgets() end
On.Update().Do(Debug.Log(Call(forgets).Returns("number")))
