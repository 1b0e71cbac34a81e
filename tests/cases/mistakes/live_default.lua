--! exit 1
--! stderr main.lua:3: error: the default of Var.hp must be known at load
Var.hp = Random.Int(1, 6)
