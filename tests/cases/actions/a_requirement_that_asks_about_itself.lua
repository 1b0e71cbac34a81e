--! exit 1
--! stderr main.lua:3: error: whether 'A' can activate depends on itself
Action("A").Requires(Action.CanActivate("A"))
