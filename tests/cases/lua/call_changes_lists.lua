Var.list, Var.path = List("number", 4, { 1 }), List("vector2", 4)
On.Ready().Do(
  Call(function(self)
    self.Var.list.Append(2)
    self.Var.list:InsertAt(1, 0)
    print(#self.Var.list, self.Var.list.Contains(2), table.concat(self.Var.list, "+"))
    self.Var.path = { { x = 1, y = 2 }, Vector2(3, 4) }
  end),
  Debug.Log(Var.list, Var.path)
)
--> 3	true	0+1+2
--> [0, 1, 2][(1, 2), (3, 4)]
