local m = StateMachine("M")
m.State("A").Exit(m.Switch("C"), Debug.Log("exit A"))
m.State("B").Enter(m.Switch("D"), Debug.Log("enter B"))
m.State("C").Enter(Debug.Log("enter C"))
m.State("D").Enter(Debug.Log("enter D"))
On.StateChanged(m).Do(Debug.Log("in ", m.Current()))
On.Update().Do(m.Switch("B"), Debug.Log("done"))
--> in A
--> exit A
--> enter B
--> in B
--> enter C
--> in C
--> enter D
--> in D
--> done
