--! ticks 4
Action("Bite").Duration(2 / 60).Cooldown(9)
BehaviorTree("T").Root(Tree.Selector(
  Tree.Sequence(Tree.Action("Bite"), Tree.Task(Debug.Log("bit by ", Time.Tick()))),
  Tree.Task(Debug.Log("refused at ", Time.Tick()))
))
--> bit by 3
--> refused at 4
