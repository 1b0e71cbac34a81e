--! exit 1
--! stderr main.lua:5: error: `<` and `>` cannot compare blocks; use .Below
Var.n = 0
On.Ready().Do(
  If(3 > Var.n).Then()
)
