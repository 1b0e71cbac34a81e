--! exit 1
--! stderr main.lua:4: error: 'Main' has no action, group or combo 'Jba'; did you mean 'Jab'?
Action("Jab")
On.Update().Do(Action.Activate("Jba"))
