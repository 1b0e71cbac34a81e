--! ticks 3
local m = StateMachine("M")
m.State("A").Enter(Wait(2 / 60), Debug.Log("woke")).Update(Debug.Log(Time.Tick()))
--> 1
--> woke
--> 2
--> 3
