--! exit 1
--! stderr main.lua:5: error: the argument 'speed' must be a number, not text
local m = StateMachine("M")
m.State("A").Args { speed = 1 }
On.Update().Do(m.Switch("A", { speed = "fast" }))
