--! ticks 2
Script("Foe", function() Var.hp = 3 end)
local foe
On.Ready().Do(Call(function() foe = World.Get(Prefab.Instantiate("Foe")) end))
On.Update().Do(Call(function()
  foe.Var.hp = foe.Var.hp + 1
  print(foe, foe.Exists(), foe.Var.hp)
  foe.Do(Object.Destroy())
end))
--> Foe	true	4
--> none	false	0
