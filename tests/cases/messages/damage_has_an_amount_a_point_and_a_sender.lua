Script("Slime", function()
  On.DamageTaken().Do(Debug.Log(Event.Amount(), " at ", Event.HitPoint(), " by ", Message.Sender()))
end)
Script("Arrow", function()
  local slime = Object.First("Slime")
  On.Update().Do(Object.Damage(slime, 4).At(Vector2(1, 2)), Object.Damage(slime, 1), Object.Destroy())
end)
On.Ready().Do(Prefab.Instantiate("Slime").At(Vector2(3, 0)), Prefab.Instantiate("Arrow"))
--> 4 at (1, 2) by Arrow
--> 1 at (3, 0) by Arrow
