local m = StateMachine("M")
m.State("Outer").Update(Debug.Log("outer")).To("ByOuter")
m.State("Inner").In("Outer").Update(Debug.Log("inner")).To("ByInner")
m.State("ByOuter").Enter(Debug.Log("outer's transition"))
m.State("ByInner").Enter(Debug.Log("inner's transition"))
--> outer
--> inner
--> outer's transition
