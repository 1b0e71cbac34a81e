--! stderr main.lua:5: warning: nothing leads to the state 'B' of the machine 'M' in the script 'Main'
--! stderr main.lua:6: warning: nothing leads to the state 'C'
local m = StateMachine("M")
m.State("A")
m.State("B").To("C").After(1)
m.State("C").Enter(m.Switch("B"))
