--! exit 1
--! stderr main.lua:4: error: the combo 'C' needs a .Window(from, to) to lead out of 'Jab'
Action("Jab")
Action.Combo("C", { "Jab", "Jab" })
