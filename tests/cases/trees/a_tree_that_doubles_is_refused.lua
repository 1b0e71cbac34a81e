--! exit 1
--! stderr error: a tree has at most 10000 nodes
local node = Tree.Task()
for _ = 1, 15 do node = Tree.Sequence(node, node) end
BehaviorTree("T").Root(node)
