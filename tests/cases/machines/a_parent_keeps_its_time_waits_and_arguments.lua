--! ticks 4
local m = StateMachine("M")
m.State("Outer").Args { n = 5 }.Enter(Wait(4 / 60), Debug.Log("outer woke after ", State.Time() * 60))
m.State("A").In("Outer").To("B").After(2 / 60)
m.State("B").In("Outer").Enter(Debug.Log("B ", State.Time(), " ", State.Arg.n))
--> B 0 5
--> outer woke after 4
