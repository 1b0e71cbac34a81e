--! ticks 3
local m = StateMachine("M")
m.State("A").Enter(m.Switch("B"), Wait(0), Debug.Log("never"))
m.State("B").Enter(Debug.Log("B at ", Time.Tick()), Wait(0), m.Switch("C", { n = 3 }), Debug.Log("asked"))
m.State("C").Args { n = 0 }.Enter(Debug.Log("C ", State.Arg.n, " at ", Time.Tick()))
--> B at 0
--> asked
--> C 3 at 1
