--! exit 1
--! stderr main.lua:4: error: Var.name has no value at load, so Script cannot use it
Var.name = "Foe"
Script(Var.name, function() end)
