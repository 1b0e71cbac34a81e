--! exit 1
--! stderr main.lua:5: error: Var.helth is not declared; did you mean 'health'?
Var.health = 1
On.Update().Do(Call(function(self)
  self.Var.helth = 2
end))
