--! exit 1
--! stderr main.lua:4: error: this script already has an action 'Jab', at line 3
Action("Jab")
Action.Group("Jab", {})
