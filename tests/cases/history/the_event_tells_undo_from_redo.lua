--! ticks 10
Var.a = 0
When.HistoryChanged().Do(Debug.Log(History.WasRedo(), " ", History.UndoCount(), " ", History.RedoCount()))
When.HistoryChanged().Do(Wait(0.05), Debug.Log("first ", History.WasRedo()))
On.Ready().Do(For(2).Do(History.Record("").Do(Var.a.Increment())), History.Undo(), History.Undo(), History.Redo())
--> false 1 1
--> false 0 2
--> true 1 1
--> first false
