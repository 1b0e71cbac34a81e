--! ticks 2
local function long(name) return Tree.Task(Wait(9)).Aborted(Debug.Log("aborted ", name)) end
BehaviorTree("T").Root(Tree.Parallel(long("a"), Tree.Task(Wait(0), Tree.Fail()).Aborted(Debug.Log("never")), long("c")))
--> aborted a
--> aborted c
