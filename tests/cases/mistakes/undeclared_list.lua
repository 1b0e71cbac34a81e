--! exit 1
--! stderr main.lua:4: error: Var.items is never declared
--! stderr List(
On.Ready().Do(Var.items.Append(1))
