--! exit 1
--! stderr main.lua:4: error: following .In from the state 'A' leads round in a circle
local m = StateMachine("M")
m.State("A").In("B")
m.State("B").In("A")
