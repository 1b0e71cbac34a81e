Var.x, Var.y = 0, 0
On.Ready().Do(History.Record("half").Do(Var.x.Set(1), Call(function() error("no", 0) end)))
On.Ready().Do(Var.y.Set(1), History.Undo(), Wait(0), Debug.Log(Var.x, Var.y))
--! ticks 1
--! exit 1
--! stderr main.lua:2: error:
--> 01
