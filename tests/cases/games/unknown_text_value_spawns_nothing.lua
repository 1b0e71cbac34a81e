--! stderr main.lua:4: warning: there is no script 'Ghots' to instantiate; did you mean 'Ghost'?
Script("Ghost", function() end)
Var.name = "Ghots"
On.Ready().Do(Prefab.Instantiate(Var.name).Into(Var.made), Debug.Log(Var.made))
--> none
