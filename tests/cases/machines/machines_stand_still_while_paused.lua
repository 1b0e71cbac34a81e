--! ticks 6
local m = StateMachine("M")
m.State("A").Enter(Time.Pause(), Wait(3 / 60).Unscaled(), Time.Resume()).To("B").After(2 / 60)
m.State("B").Enter(Debug.Log(Time.Tick()))
--> 5
