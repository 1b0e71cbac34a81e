--! exit 1
--! stderr main.lua:4: error: 'hp' in .With must be a number, not text
Script("Foe", function() Var.hp = 1 end)
On.Ready().Do(Prefab.Instantiate("Foe").With { hp = "2" })
