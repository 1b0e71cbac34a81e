--! ticks 4
local m = StateMachine("M")
m.State("A").Enter(Debug.Log("in ", State.Time())).Exit(Debug.Log("out ", State.Time() * 60)).To("A").After(2 / 60)
--> in 0
--> out 2
--> in 0
--> out 2
--> in 0
