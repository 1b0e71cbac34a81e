--! exit 1
--! stderr main.lua:3: error: the tree 'T' needs exactly one .Root(node)
BehaviorTree("T").Every(1)
