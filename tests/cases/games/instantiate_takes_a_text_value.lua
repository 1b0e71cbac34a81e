for i = 1, 2 do
  Script("Foe" .. i, function() Var.hp = 0; On.Ready().Do(Debug.Log(Object.Self(), " ", Var.hp)) end)
end
On.Ready().Do(For(2).Do(Prefab.Instantiate(Text("Foe", Loop.Index())).With { hp = Loop.Index() * 10 }))
--> Foe1 10
--> Foe2 20
