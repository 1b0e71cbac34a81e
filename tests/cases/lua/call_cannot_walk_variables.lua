--! exit 1
--! stderr main.lua:4: error: `pairs` cannot walk variables; read each by its name
Var.hp = 3
On.Ready().Do(Call(function(self) for name in pairs(self.Var) do print(name) end end))
