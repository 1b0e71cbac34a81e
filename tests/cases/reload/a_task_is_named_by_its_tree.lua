--! ticks 3
--! at 3 reload edited.lua
--! stderr note: a task of the tree 'T' has changed or is gone, so its wait is dropped
BehaviorTree("T").Root(Tree.Task(Wait(1)))
--> start
--! file edited.lua
BehaviorTree("T").Root(Tree.Task(Debug.Log("start"), Wait(1)))
