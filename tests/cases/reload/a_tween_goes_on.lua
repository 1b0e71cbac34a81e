--! ticks 4
--! at 3 reload edited.lua
Var.x = 0
On.Ready().Do(Tween(Var.x, 4, 4 / 60))
--> 3
--> 4
--! file edited.lua
Var.x = 0
On.Ready().Do(Tween(Var.x, 100, 9))
On.Update().Do(Debug.Log(Var.x))
