Script("Foe", function() Var.hp = 0; On.Ready().Do(Debug.Log(Var.hp, Transform.Position())) end)
On.Ready().Do(Call(function(self)
  for i = 1, 2 do
    self.Do(Transform.MoveBy(Vector2(i, 0)))
    World.Do(Prefab.Instantiate("Foe").At(self.Position()).With { hp = i * 10 })
  end
  print(self:Get(Object.Count("Foe")), World.Get(Transform.Position()))
end))
--> 2	(3, 0)
--> 10(1, 0)
--> 20(3, 0)
