local m = StateMachine("M")
m.State("A").Enter(Debug.Log("A"))
m.State("B").Enter(Debug.Log("B"))
On.Ready().Do(m.Switch("B"))
--> B
