--! exit 1
--! stderr main.lua:4: error: the condition of While is the plain Lua value false
--! stderr Not(...)
On.Ready().Do(While(not Time.IsPaused()).Do(Wait(1)))
