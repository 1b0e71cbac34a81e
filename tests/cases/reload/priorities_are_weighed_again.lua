--! ticks 3
--! at 2 reload edited.lua
--! stderr the state 'High' of 'P' is gone
local p = PriorityMachine("P")
p.State("Low", 1)
p.State("Mid", 2)
p.State("High", 3)
local q = PriorityMachine("Q")
q.State("Under", 1)
q.State("Over", 2)
On.Ready().Do(p.Push("Low"), p.Push("Mid"), p.Push("High"), q.Push("Under"), q.Push("Over"))
--> mid
--> over left
--> under
--> low
--! file edited.lua
local p = PriorityMachine("P")
p.State("Low", 1).Enter(Debug.Log("low"))
p.State("Mid", 5).Enter(Debug.Log("mid"))
local q = PriorityMachine("Q")
q.State("Under", 9).Enter(Debug.Log("under"))
q.State("Over", 2).Exit(Debug.Log("over left"))
On.Ready().Do(p.Push("Low"), p.Push("Mid"), q.Push("Under"), q.Push("Over"))
On.After(3 / 60).Do(p.Pop("Mid"))
