--! exit 1
--! stderr main.lua:5: error: the machine 'M' has no state 'idle'; did you mean 'Idle'?
local m = StateMachine("M")
m.State("Idle")
On.Update().Do(m.Switch("idle"))
