--! exit 1
--! stderr main.lua:5: error: the machine 'M' belongs to the script 'Main'
local m = StateMachine("M")
m.State("A")
Script("Other", function() On.Update().Do(m.Switch("A")) end)
