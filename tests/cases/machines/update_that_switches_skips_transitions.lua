local m = StateMachine("M")
m.State("A").Update(m.Switch("B"), Debug.Log("still ", m.Current())).To("C")
m.State("B").Enter(Debug.Log("B")).To("C")
m.State("C").Enter(Debug.Log("C"))
--> still A
--> B
