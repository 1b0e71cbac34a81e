--! exit 1
--! stderr main.lua:5: error: the machine 'M' already has a state 'A', at line 4
local m = StateMachine("M")
m.State("A")
m.State("A")
