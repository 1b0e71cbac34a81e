-- Not even the undo history, which a good one clears.
--! ticks 4
--! at 2 reload broken.lua
--! exit 1
--! stderr broken.lua:3: error:
Var.speed, Var.x = 5, 0
When.Reloaded().Do(Debug.Log("reloaded"))
On.Ready().Do(History.Record("").Do(Var.x.Set(1)), Wait(3 / 60), History.Undo(), Wait(0), Debug.Log(Var.speed, Var.x))
--> 50
--! file broken.lua
Var.speed, Var.x = 6, 0
When.Reloaded().Do(Debug.Log("reloaded"))
On.Ready().Do(Wait("long"))
