--! exit 1
--! stderr main.lua:3: error: stack overflow
local function again() return 1 + again() end
again()
