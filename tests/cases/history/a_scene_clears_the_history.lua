Script("Level", function() On.Ready().Do(Debug.Log(History.CanUndo())) end)
Var.x = 0
On.Ready().Do(History.Record("x").Do(Var.x.Set(1)), Debug.Log(History.CanUndo()), Scene.Load("Level"))
--> true
--> false
