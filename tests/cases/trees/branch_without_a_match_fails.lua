Var.mood = "calm"
BehaviorTree("T").Root(Tree.Selector(
  Tree.Branch(Var.mood).Case("angry", Tree.Task(Debug.Log("never"))), Tree.Task(Debug.Log("no match"))
))
--> no match
