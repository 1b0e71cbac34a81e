--! ticks 6
Var.x = 0
local show = { Wait(0), Debug.Log(Var.x, " ", History.UndoLabel(), "/", History.RedoLabel()) }
When.HistoryChanged().Do(Debug.Log("changed"))
When.HistoryRecorded().Do(Debug.Log("recorded"))
On.Ready().Do(
  History.Undo(), History.Redo(), show,
  History.Record("one").Do(Var.x.Set(1)), History.Record(Text("t", 2)).Do(Var.x.Set(2)), History.Undo(), show,
  History.Record("nothing").Do(Var.x.Set(5), Var.x.Set(1)), show,
  History.Record("three").Do(Var.x.Set(3)), show,
  History.Clear(), show
)
--> 0 /
--> recorded
--> recorded
--> changed
--> 1 one/t2
--> 1 one/t2
--> recorded
--> 3 three/
--> 3 /
