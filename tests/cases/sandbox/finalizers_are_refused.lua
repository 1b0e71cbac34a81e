--! exit 1
--! stderr main.lua:3: error: __gc is not available to games
setmetatable({}, { __gc = print })
