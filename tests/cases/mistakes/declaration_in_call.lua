--! exit 1
--! stderr main.lua:4: error: nothing can be declared while the game runs
Var.hp = 1
On.Update().Do(Call(function() Var.hp = 2 end))
