BehaviorTree("T").Root(Tree.Selector {
  Tree.Check(Time.IsPaused()),
  Tree.Task(Debug.Log("tried"), Tree.Fail(), Debug.Log("never")),
  Tree.Invert(Tree.Task(Debug.Log("inverted"))),
  Tree.Task(Debug.Log("chosen"), Stop()),
  Tree.Task(Debug.Log("never")),
})
--> tried
--> inverted
--> chosen
