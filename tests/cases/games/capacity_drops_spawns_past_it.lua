--! stderr main.lua:3: warning: 'Shot' is at its Capacity(2)
Script("Shot", function() Capacity(2) end)
On.Ready().Do(For(4).Do(Prefab.Instantiate("Shot").Into(Var.shot), Debug.Log(Var.shot, Object.Count("Shot"))))
--> Shot1
--> Shot2
--> none2
--> none2
