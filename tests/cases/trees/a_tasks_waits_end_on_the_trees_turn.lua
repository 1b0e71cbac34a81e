--! ticks 2
On.Update().Do(Debug.Log("before"))
BehaviorTree("T").Root(Tree.Task(Wait(0), Debug.Log("task")))
--> before
--> before
--> task
