Script("Foe", function() Var.size = 0; On.Ready().Do(Debug.Log(Var.size)) end)
Var.size, Var.name = "large", "Foe"
On.Ready().Do(Prefab.Instantiate(Var.name).With { size = 2 })
--> 2
