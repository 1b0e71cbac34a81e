--! exit 1
--! stderr main.lua:3: error: Var.hp is never declared or written
Script("Foe", function() On.Ready().Do(Debug.Log(Var.hp)) end)
On.Ready().Do(Prefab.Instantiate("Foe").With { hp = 2 })
