--! exit 1
--! stderr main.lua:4: error: '+' only gives a value
Var.n = 0
On.Ready().Do(Var.n + 1)
