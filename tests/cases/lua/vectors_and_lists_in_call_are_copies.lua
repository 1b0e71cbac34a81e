Var.v, Var.list = Vector2(1, 2), { 1 }
On.Ready().Do(Call(function(self) self.Var.v.x, self.Var.list[1] = 9, 9 end), Debug.Log(Var.v, Var.list))
--> (1, 2)[1]
