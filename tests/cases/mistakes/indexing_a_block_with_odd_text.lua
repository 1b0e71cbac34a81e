--! exit 1
--! stderr main.lua:3: error: a block cannot be indexed
On.Ready().Do(Debug.Log(Var.path["Var.*"]))
