--! ticks 5
Var.x = 0
local step = History.Record("").Do(Var.x.Increment())
local show = { Wait(0), Debug.Log(History.CanUndo(), " ", History.CanRedo()) }
On.Ready().Do(step, step, show, History.Undo(), show, History.Undo(), show, History.Redo(), show, History.Clear(), show)
--> true false
--> true true
--> false true
--> true true
--> false false
