--! exit 1
--! stderr main.lua:4: error: `..` cannot join blocks
Var.n = 0
On.Ready().Do(Debug.Log("n: " .. Var.n))
