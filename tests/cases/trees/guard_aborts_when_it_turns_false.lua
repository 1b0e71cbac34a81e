--! ticks 3
BehaviorTree("T").Root(Tree.Selector(
  Tree.Guard(Time.Tick().Below(3), Tree.Task(Debug.Log("guarded"), Wait(9)).Aborted(Debug.Log("aborted"))),
  Tree.Task(Debug.Log("fallback ", Time.Tick()))
))
--> guarded
--> aborted
--> fallback 3
