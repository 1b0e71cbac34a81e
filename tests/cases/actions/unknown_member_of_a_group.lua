--! exit 1
--! stderr main.lua:3: error: 'Main' has no action, group or combo 'Kick'
Action.Group("Attacks", { "Kick" })
