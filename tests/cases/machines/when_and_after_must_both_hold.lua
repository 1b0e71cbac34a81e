--! ticks 9
local m = StateMachine("M")
m.State("A").To("B").After(2 / 60).When(Time.Tick().AtLeast(4))
m.State("B").Enter(Debug.Log(Time.Tick())).To("C").When(Time.Tick().AtLeast(4)).After(3 / 60)
m.State("C").Enter(Debug.Log(Time.Tick()))
--> 4
--> 7
