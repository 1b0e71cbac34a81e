--! exit 1
--! stderr main.lua:4: error: '*' cannot take text and a number
Var.name = "Ada"
On.Ready().Do(Debug.Log(Var.name * 2))
