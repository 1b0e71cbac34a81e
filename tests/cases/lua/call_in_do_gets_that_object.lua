Script("Pet", function() Var.hp = 4 end)
On.Ready().Do(Prefab.Instantiate("Pet").Into(Var.pet), Var.pet.Do(Call(function(self) print(self, self.Var.hp) end)))
--> Pet	4
