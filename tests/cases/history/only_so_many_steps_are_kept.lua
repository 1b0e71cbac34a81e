--! ticks 3
Game { history = 3 }
Var.x = 0
On.Ready().Do(
  For(10).Do(History.Record("count").Do(Var.x.Increment())),
  For(5).Do(History.Undo()), Wait(0), Debug.Log(Var.x, History.CanUndo()),
  For(5).Do(History.Redo()), Wait(0), Debug.Log(Var.x, History.CanRedo())
)
--> 7false
--> 10false
