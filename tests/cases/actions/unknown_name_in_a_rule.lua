--! exit 1
--! stderr main.lua:6: error: 'Main' has no action, group or combo 'Atacks'; did you mean 'Attacks'?
Action("Jab")
Action.Group("Attacks", { "Jab" })
Action.Rule("Jab")
  .Blocks("Atacks")
