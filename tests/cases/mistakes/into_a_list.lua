--! exit 1
--! stderr main.lua:5: error: .Into needs an object variable, but Var.ids is a list
Script("Foe", function() end)
Var.ids = List("number", 4)
On.Ready().Do(Prefab.Instantiate("Foe").Into(Var.ids))
