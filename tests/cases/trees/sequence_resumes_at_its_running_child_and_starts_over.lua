--! ticks 4
BehaviorTree("T").Root(Tree.Sequence(
  Tree.Task(Debug.Log("a ", Time.Tick())), Tree.Task(Wait(2 / 60)), Tree.Task(Debug.Log("c ", Time.Tick()))
))
--> a 1
--> c 3
--> a 4
