--! exit 1
--! stderr main.lua:3: error: Break() is not inside a loop
On.Ready().Do(Break())
