--! stderr main.lua:3: warning: Var.helth is written but never read; did you mean 'health'?
Var.health = 3
On.Ready().Do(Var.helth.Decrement())
