--! exit 1
--! stderr main.lua:4: error: 'condition' of If is the plain Lua value false
Var.on = true
On.Ready().Do(If(Var.on == true).Then(Var.hit.Set(true)), Debug.Log(Var.hit))
