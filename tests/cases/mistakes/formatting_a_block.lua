--! exit 1
--! stderr main.lua:4: error: a block cannot be turned into a Lua string
Var.n = 0
On.Ready().Do(Debug.Log(("n: %s"):format(Var.n)))
