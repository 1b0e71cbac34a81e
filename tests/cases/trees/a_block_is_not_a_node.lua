--! exit 1
--! stderr main.lua:4: error: Debug.Log is not a node of a tree; wrap blocks in Tree.Task
BehaviorTree("T").Root(Tree.Sequence(
  Debug.Log("hi")
))
