--! ticks 9
BehaviorTree("T").Root(Tree.Cooldown(3 / 60, Tree.Task(Debug.Log(Time.Tick()), Wait(0))))
--> 1
--> 5
--> 9
