Script("Imp", function() Tag("Thing"); Var.hp = 5 end)
Script("Rock", function() Tag("Thing") end)
On.Ready().Do(Prefab.Instantiate("Imp"), Prefab.Instantiate("Rock"))
On.Update().Do(ForEach("Thing").Do(Loop.Item().Var.hp.Add(1), Debug.Log(Loop.Item(), Loop.Item().Var.hp)))
--> Imp6
--> Rock0
