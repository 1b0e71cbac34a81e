--! exit 1
--! stderr main.lua:4: error: Tween moves a number, a vector, a rotation or a color, but Var.name is text
Var.name = "a"
On.Ready().Do(Tween(Var.name, "b", 1))
