--! ticks 6
BehaviorTree("T").Root(Tree.Selector(
  Tree.Guard(Time.Tick().IsNot(4), Tree.Task(Debug.Log("try ", Time.Tick()), Tree.Fail())),
  Tree.Task(Debug.Log("idle ", Time.Tick()), Wait(9)).Aborted(Debug.Log("aborted"))
))
--> try 1
--> idle 1
--> aborted
--> try 5
--> idle 5
