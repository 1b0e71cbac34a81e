--! stderr main.lua:4: warning: the condition .Above is built but never used
--! stderr And(...)
Var.n = 0
On.Ready().Do(If(Var.n.Above(1) and Var.n.Below(0)).Then())
