Script("Pet", function() Var.hp = 1 end)
Var.hp = 50
On.Ready().Do(
  Prefab.Instantiate("Pet").Into(Var.pet), Local.gift.Set(Var.hp),
  Var.pet.Do(Var.hp.Add(Local.gift), Transform.MoveBy(Vector2.up), Debug.Log(Object.Self(), Transform.Position())),
  Debug.Log(Var.hp, " ", Var.pet.Var.hp, Transform.Position())
)
--> Pet(0, 1)
--> 50 51(0, 0)
