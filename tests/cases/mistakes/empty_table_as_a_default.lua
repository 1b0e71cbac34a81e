--! exit 1
--! stderr main.lua:3: error: Var.items needs a type and a capacity, as in List(
Var.items = {}
