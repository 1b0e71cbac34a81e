--! ticks 9
--! at 3 reload edited.lua
--! stderr note: the state 'Inner' of 'M' is gone
--! stderr its wait is dropped
local m = StateMachine("M")
m.State("Outer").Enter(Wait(0.1), Debug.Log("outer woke"))
m.State("Inner").In("Outer")
--> first 2
--> start
--> First
--! file edited.lua
local m = StateMachine("M")
m.State("First").Enter(Debug.Log("first ", Time.Tick())).To("Outer").After(1)
m.State("Outer").Enter(Wait(0.1), Debug.Log("outer woke"))
m.State("Renamed").In("Outer")
StateMachine("New").State("Start").Enter(Debug.Log("start"))
When.Reloaded().Do(Debug.Log(m.Current()))
