--! exit 1
--! stderr main.lua:3: error: 'base' is not declared
Var.health = base
  + 5
