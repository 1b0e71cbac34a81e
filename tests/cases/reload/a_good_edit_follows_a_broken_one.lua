--! ticks 4
--! at 2 reload broken.lua
--! at 3 reload missing.lua
--! at 4 reload edited.lua
--! exit 1
--! stderr broken.lua:1: error:
--! stderr missing.lua: error: the game cannot be reloaded: there is no such file
On.Update().Do(Var.n.Add(1), Debug.Log(Var.n))
--> 1
--> 2
--> 3
--> 13
--! file edited.lua
On.Update().Do(Var.n.Add(10), Debug.Log(Var.n))
--! file broken.lua
On.Update().Do(Var.n.Set("text"), Var.n.Set(1))
