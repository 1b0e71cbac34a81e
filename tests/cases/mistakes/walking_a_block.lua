--! exit 1
--! stderr main.lua:4: error: `pairs` cannot walk a block; for a list's items use ForEach(list).Do(...)
Var.path = { 1, 2 }
for _, item in pairs(Var.path) do On.Ready().Do(Debug.Log(item)) end
