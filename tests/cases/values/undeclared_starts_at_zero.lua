On.Ready().Do(
  Debug.Log(Var.n, Var.flag, "[", Var.word, "]", Var.spot, Var.who),
  Var.n.Add(1), Var.flag.Toggle(), Var.word.Set("a"), Var.spot.Set(Vector2.up), Var.who.Set(Object.Self())
)
--> 0false[](0, 0)none
