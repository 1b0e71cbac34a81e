Var.list = List("number", 50)
On.Ready().Do(
  For(50).Do(Var.list.Append(Loop.Index())),
  Var.list.Shuffle(),
  For(50).Do(
    If(Var.list.Contains(Loop.Index())).Then(Var.kept.Increment()),
    If(Var.list.At(Loop.Index()).IsNot(Loop.Index())).Then(Var.moved.Increment())
  ),
  Debug.Log(Var.kept, " ", Var.moved.Above(35))
)
--> 50 true
