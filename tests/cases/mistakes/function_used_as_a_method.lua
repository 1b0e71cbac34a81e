--! exit 1
--! stderr main.lua:4: error: .Above has no .And; did you mean And(...)?
Var.n = 0
On.Ready().Do(If(Var.n.Above(0).And(Var.n.Below(9))).Then())
