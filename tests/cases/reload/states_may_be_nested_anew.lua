--! ticks 7
--! at 4 reload edited.lua
local m, n = StateMachine("M"), StateMachine("N")
m.State("Start").To("Leaf").After(2 / 60)
m.State("Leaf").Enter(Wait(4 / 60), Debug.Log("woke ", Time.Tick(), " ", State.Time() * 60))
n.State("Parent")
--> child 3
--> woke 6 4
--! file edited.lua
local m, n = StateMachine("M"), StateMachine("N")
m.State("Around").Enter(Debug.Log("around"))
m.State("Leaf").In("Around").Enter(Wait(4 / 60), Debug.Log("woke ", Time.Tick(), " ", State.Time() * 60))
n.State("Parent").Enter(Debug.Log("parent")).Exit(Debug.Log("left"))
n.State("Child").In("Parent").Args { x = 3 }.Enter(Debug.Log("child ", State.Arg.x))
