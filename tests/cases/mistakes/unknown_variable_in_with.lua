--! exit 1
--! stderr main.lua:4: error: 'Foe' has no variable 'helth'; did you mean 'health'?
Script("Foe", function() Var.health = 1 end)
On.Ready().Do(Prefab.Instantiate("Foe").With { helth = 2 })
