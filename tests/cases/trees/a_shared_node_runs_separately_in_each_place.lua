--! ticks 3
local pause = Tree.Task(Local.at.Set(Time.Tick()), Wait(0), Debug.Log("since ", Local.at))
BehaviorTree("T").Root(Tree.Sequence(pause, pause))
--> since 1
--> since 2
