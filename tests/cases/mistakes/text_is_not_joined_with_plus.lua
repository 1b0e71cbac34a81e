--! exit 1
--! stderr main.lua:4: error: '+' cannot take text and text; to join values into text, use Text(a, b)
Var.first, Var.last = "Ada", "King"
On.Ready().Do(Debug.Log(Var.first + Var.last))
