local m = StateMachine("M")
m.State("A").Enter(Debug.Log("A"))
m.State("B").Enter(Debug.Log("B")).To("A").After(9)
m.Initial("B")
--> B
