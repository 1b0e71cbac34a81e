local m = StateMachine("M")
m.State("A").Enter(Debug.Log("enter A")).To("B").When(Time.Tick().Above(9))
m.State("B")
On.Ready().Do(Debug.Log("ready [", m.Current(), "]"))
--> ready []
--> enter A
