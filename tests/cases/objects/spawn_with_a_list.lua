Script("Foe", function() Var.path = List("number", 4); On.Ready().Do(Debug.Log(Var.path)) end)
Var.path = List("number", 2, { 8, 9 })
On.Ready().Do(Prefab.Instantiate("Foe").With { path = Var.path }, Prefab.Instantiate("Foe").With { path = { 1, 2, 3 } })
--> [8, 9]
--> [1, 2, 3]
