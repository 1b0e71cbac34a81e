--! stderr is at its Capacity(1)
Script("Gun", function() Capacity(1) end)
Script("Ship", function() Child("gun", "Gun"); On.Ready().Do(Debug.Log(Object.Child("gun"))) end)
Var.name = "Gun"
On.Ready().Do(For(2).Do(Prefab.Instantiate("Ship")))
On.Update().Do(
  Object.Disable(Object.First("Gun")), Var.gun.Set(Object.Self()),
  Prefab.Instantiate(Var.name).Into(Var.gun), Debug.Log(Var.gun),
  Call(function(self) print(self.Get(Prefab.Instantiate("Gun"))) end)
)
--> Gun
--> none
--> none
--> nil
