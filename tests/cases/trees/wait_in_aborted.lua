--! exit 1
--! stderr main.lua:3: error: Wait cannot be used in Aborted
BehaviorTree("T").Root(Tree.Task(Wait(1)).Aborted(Wait(1)))
