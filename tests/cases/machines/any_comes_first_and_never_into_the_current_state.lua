--! ticks 3
local m = StateMachine("M")
m.State("A").To("B")
m.State("B").Enter(Debug.Log("B"))
m.State("Dead").Enter(Debug.Log("dead at ", Time.Tick()))
m.Any().To("Dead").When(Time.Tick().AtLeast(1))
--> dead at 1
