Script("Foe", function() Var.hp = 3 end)
On.Ready().Do(For(3).Do(Prefab.Instantiate("Foe").At(Vector2(Loop.Index(), 0))))
On.Update().Do(Call(function()
  for i, foe in ipairs(World.All("Foe")) do
    foe.Var.hp = foe.Var.hp - i
    if foe.Var.hp == 0 then World.Do(Object.Destroy(foe)) else foe.Do(Transform.MoveBy(Vector2.up)) end
  end
end))
On.LateUpdate().Do(ForEach("Foe").Do(Debug.Log(Loop.Item().Var.hp, Loop.Item().Position())))
--> 2(1, 1)
--> 1(2, 1)
