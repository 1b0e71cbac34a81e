--! stderr main.lua:3: warning: the condition .Var.on is built but never used
Var.on = false
On.Ready().Do(If(Object.Self().Var.on and Var.on).Then())
