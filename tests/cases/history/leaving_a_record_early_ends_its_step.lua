--! ticks 4
Var.x, Var.y = 0, 0
On.Ready().Do(
  For(3).Do(History.Record("loop").Do(Var.x.Increment(), If(Var.x.Is(2)).Then(Break()))),
  Var.y.Set(1),
  History.Record("outer").Do(History.Record("inner").Do(Var.x.Set(10), Stop()))
)
On.Ready().Do(
  Var.y.Set(2), Debug.Log(History.UndoLabel()),
  For(3).Do(History.Undo(), Wait(0), Debug.Log(Var.x, " ", Var.y))
)
--> outer
--> 2 2
--> 1 2
--> 0 2
