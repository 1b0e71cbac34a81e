Script("Foe", function() Var.hp = 5 end)
Script("Flash", function() On.Ready().Do(Debug.Log("flash at ", Transform.Position())) end)
Var.damage = 2
On.Ready().Do(Transform.MoveBy(Vector2.right), For(2).Do(Prefab.Instantiate("Foe").At(Vector2(Loop.Index() * 3, 0))))
On.Update().Do(Call(function(self, damage)
  for _, foe in ipairs(World.All("Foe")) do
    if foe.Position().DistanceTo(self.Position()) < 3 then foe.Var.hp = foe.Var.hp - damage end
  end
  self.Do(Prefab.Instantiate("Flash").At(self.Position()))
end, Var.damage))
When.Quit().Do(ForEach("Foe").Do(Debug.Log(Loop.Item().Var.hp)))
--> flash at (1, 0)
--> 3
--> 5
