--! ticks 6
local function path(name) return Tree.Task(Debug.Log("+", name), Wait(9)).Aborted(Debug.Log("-", name)) end
BehaviorTree("T").Root(Tree.Branch(Time.Tick() // 2).Case(0, path("zero")).Case(1, path("one")).Else(path("else")))
--> +zero
--> -zero
--> +one
--> -one
--> +else
--> -else
--> +else
