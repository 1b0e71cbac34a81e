--! exit 1
--! stderr main.lua:3: error: For has no .Do(...)
On.Ready().Do(For(3))
