Script("Gun", function() Var.ammo = 1 end)
Script("Ship", function()
  Child("left", "Gun").With { ammo = 5 }
  Child("right", "Gun")
  On.Ready().Do(Prefab.Instantiate("Gun").ChildOf(Object.Self()).With { ammo = 9 },
    Debug.Log(Object.Self().Child("left").Var.ammo, Object.Child("right").Var.ammo, Object.Child("Gun").Var.ammo))
end)
On.Ready().Do(Prefab.Instantiate("Ship"))
--> 519
