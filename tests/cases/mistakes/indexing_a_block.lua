--! exit 1
--! stderr main.lua:3: error: a block cannot be indexed; for a list's item use .At(i)
On.Ready().Do(Debug.Log(Var.path[1]))
