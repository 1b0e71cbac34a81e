--! exit 1
--! stderr main.lua:5: error: 'All' is a group
Action("Jab")
Action.Group("All", { "Jab" })
On.Update().Do(Action.Activate("All"))
