--! ticks 9
local m = StateMachine("M")
m.State("A").Enter(Wait(4 / 60), Debug.Log("never")).Update(Wait(4 / 60), Debug.Log("never")).To("B").After(2 / 60)
m.State("B").Enter(Wait(4 / 60), Debug.Log("B woke at ", Time.Tick()))
--> B woke at 6
