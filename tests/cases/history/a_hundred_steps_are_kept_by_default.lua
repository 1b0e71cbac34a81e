On.Ready().Do(
  For(150).Do(History.Record("").Do(Var.x.Increment())), For(150).Do(History.Undo()), Wait(0), Debug.Log(Var.x)
)
--> 50
