--! ticks 7
--! at 3 reload edited.lua
--! stderr note: the tree 'Edited' has changed or is gone
BehaviorTree("Same").Root(Tree.Sequence(Tree.Task(Debug.Log("a")), Tree.Task(Wait(0.1), Debug.Log("b"))))
BehaviorTree("Edited").Root(Tree.Sequence(Tree.Task(Debug.Log("x")), Tree.Task(Wait(9))))
--> a
--> x
--> X
--> Y
--> B
--! file edited.lua
BehaviorTree("Same").Root(Tree.Sequence(Tree.Task(Debug.Log("A")), Tree.Task(Wait(9), Debug.Log("B"))))
BehaviorTree("Edited").Root(Tree.Sequence(Tree.Task(Debug.Log("X")), Tree.Task(Debug.Log("Y")), Tree.Task(Wait(9))))
