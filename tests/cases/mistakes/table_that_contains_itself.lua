--! exit 1
--! stderr main.lua:5: error: tables are nested more than
local blocks = {}
blocks[1] = blocks
On.Ready().Do(blocks)
