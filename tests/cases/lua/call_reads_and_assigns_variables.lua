Var.hp, Var.name, Var.spot, Var.friend, GVar.score = 10, "a", Vector2(1, 2), Object.None, 1
On.Ready().Do(
  Var.hp.Add(1),
  Call(function(self)
    self.Var.hp, self.Var.name = self.Var.hp * 2, self.Var.name .. self.Var.hp
    self.Var.spot, self.Var.friend = self.Var.spot * 2 + { x = 1, y = 0 }, self
    World.GVar.score = World.GVar.score + 0.5
  end),
  Debug.Log(Var.hp, Var.name, Var.spot, Var.friend, GVar.score)
)
--> 22a11(3, 4)Main1.5
