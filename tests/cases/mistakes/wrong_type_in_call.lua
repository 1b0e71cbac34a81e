--! exit 1
--! stderr main.lua:4: error: Var.hp must be a number, not a string
Var.hp = 1
On.Update().Do(Call(function(self) self.Var.hp = "full" end))
