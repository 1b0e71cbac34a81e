local m = PriorityMachine("M")
m.State("Walk", 0).Args { speed = 1 }.Enter(Debug.Log("walk ", State.Arg.speed)).Exit(Debug.Log("-walk"))
m.State("Stun", 5).Enter(Debug.Log("stun"))
On.Ready().Do(m.Push("Stun"), m.Push("Walk", { speed = 3 }), Debug.Log(m.Is("Walk")), m.Pop("Stun"), m.Push("Walk"))
--> stun
--> false
--> walk 3
--> -walk
--> walk 1
