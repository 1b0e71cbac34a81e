--! exit 1
--! stderr main.lua:5: error: the machine 'M' has no state 'Chas'; did you mean 'Chase'?
local m = StateMachine("M")
m.State("Idle")
  .To("Chas").After(1)
m.State("Chase")
