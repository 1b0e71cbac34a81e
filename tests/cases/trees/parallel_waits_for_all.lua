--! ticks 3
BehaviorTree("T").Root(Tree.Sequence(
  Tree.Parallel(Tree.Task(Debug.Log("quick")), Tree.Task(Wait(2 / 60), Debug.Log("slow"))),
  Tree.Task(Debug.Log("both at ", Time.Tick()))
))
--> quick
--> slow
--> both at 3
