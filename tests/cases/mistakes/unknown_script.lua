--! exit 1
--! stderr main.lua:4: error: there is no script 'Shto' to instantiate; did you mean 'Shot'?
Script("Shot", function() Var.hp = 1 end)
On.Ready().Do(Prefab.Instantiate("Shto").With { hp = 2 }.Into(Var.shot), Debug.Log(Var.shot.Var.hp))
