--! exit 1
--! stderr main.lua:3: error: an item of this list must be a vector2
Var.path = List("vector2", 4, { { 1, 2 } })
