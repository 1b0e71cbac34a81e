--! ticks 3
BehaviorTree("T").Root(Tree.Selector(
  Tree.Repeat(Tree.Task(Debug.Log(Time.Tick()), If(Time.Tick().Is(3)).Then(Tree.Fail()))),
  Tree.Task(Debug.Log("over"))
))
--> 1
--> 2
--> 3
--> over
