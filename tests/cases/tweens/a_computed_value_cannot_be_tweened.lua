--! exit 1
--! stderr main.lua:4: error: Tween moves a variable, or Transform.Position()
Var.x = 0
On.Ready().Do(Tween(Var.x + 1, 1, 1))
