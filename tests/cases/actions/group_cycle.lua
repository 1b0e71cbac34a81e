--! exit 1
--! stderr main.lua:3: error: the group 'A' contains itself, in a cycle: A > B > A
Action.Group("A", { "B" })
Action.Group("B", { "A" })
