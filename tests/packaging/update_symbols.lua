-- Writes what shared libraries export: update_symbols.lua FILE LIBRARY... Run it as `ninja -C build update-symbols`.
local symbols = dofile((arg[0]:gsub("update_symbols%.lua$", "symbols.lua")))

local lines = symbols.listing { table.unpack(arg, 2) }
local file <close> = assert(io.open(arg[1], "w"))
assert(file:write(table.concat(lines, "\n"), "\n"))
