--! ticks 3
local m = PriorityMachine("M")
m.State("Aim", 1).Enter(Debug.Log("+aim")).Exit(Debug.Log("-aim"))
Action("Draw").Start(Debug.Log("+draw")).Canceled(Debug.Log("xdraw"))
BehaviorTree("T").Root(Tree.Guard(Time.Tick().Below(3), Tree.Parallel(Tree.State(m, "Aim"), Tree.Action("Draw"))))
--> +aim
--> +draw
--> -aim
--> xdraw
