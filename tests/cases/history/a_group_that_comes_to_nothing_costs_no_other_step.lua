-- Neither the step to redo, nor the oldest of a full history.
--! ticks 20
Game { history = 2 }
local function set(label, variable, to) return History.Record(label).Do(variable.Set(to)) end
local counts = Debug.Log(Var.a, " ", Var.b, " ", History.UndoCount(), History.UndoLabel(), " ", History.RedoCount())
local show = { Wait(0), counts }
local drag = { History.BeginGroup("drag"), set("", Var.b, 5) }
On.Ready().Do(
  set("one", Var.a, 1), set("two", Var.a, 2),
  drag, show, History.CancelGroup(), show,
  History.Undo(), show,
  drag, show, History.CancelGroup(), show,
  drag, set("", Var.b, 0), show, History.EndGroup(), show,
  History.Redo(), show
)
--> 2 5 2drag 0
--> 2 0 2two 0
--> 1 0 1one 1
--> 1 5 2drag 0
--> 1 0 1one 1
--> 1 0 1one 1
--> 1 0 1one 1
--> 2 0 2two 0
