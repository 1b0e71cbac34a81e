-- `ondo setup .` writes where Ondo's Lua module is on this computer.
local found, folder = pcall(dofile, ".ondo/module_folder.lua")
return { _all = { lua = "lua5.4", cpath = found and folder .. "/?.so" or nil } }
