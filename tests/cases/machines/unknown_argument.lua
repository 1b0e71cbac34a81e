--! exit 1
--! stderr main.lua:5: error: the state 'A' has no argument 'sped'; did you mean 'speed'?
local m = StateMachine("M")
m.State("A").Args { speed = 1 }
On.Update().Do(m.Switch("A", { sped = 2 }))
