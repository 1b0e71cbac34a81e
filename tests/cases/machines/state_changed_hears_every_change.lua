--! ticks 2
local m = PriorityMachine("M")
m.State("A", 1).Enter(Debug.Log("enter"))
On.StateChanged(m).Do(Debug.Log("now [", m.Current(), "]"))
local plain = StateMachine("Plain")
plain.State("Only")
On.StateChanged(plain).Do(Debug.Log("first ", plain.Current()), Wait(0), Debug.Log("later ", Time.Tick()))
On.After(2 / 60).Do(m.Push("A"), m.Pop("A"), m.Pop("A"))
--> first Only
--> later 1
--> enter
--> now [A]
--> now []
