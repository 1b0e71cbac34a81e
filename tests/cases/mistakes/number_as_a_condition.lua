--! exit 1
--! stderr main.lua:4: error: 'condition' of If must be a condition, not a number
Var.n = 1
On.Ready().Do(If(Var.n).Then(Var.hit.Set(true)), Debug.Log(Var.hit))
