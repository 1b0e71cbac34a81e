--! exit 1
--! stderr main.lua:4: error: there is no script or tag 'Enemey'; did you mean 'Enemy'?
Script("Imp", function() Tag("Enemy"); Var.hp = 1 end)
On.Ready().Do(ForEach("Enemey").Do(Debug.Log(Loop.Item().Var.hp)))
