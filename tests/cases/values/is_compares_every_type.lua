Var.word, Var.v, Var.on = "a1", Vector2(1, 2), true
On.Ready().Do(
  Debug.Log(Var.word.Is(Text("a", 1)), Var.v.Is(Vector2(1, 2)), Var.on.Is(true), Object.Self().IsNot(Object.None)),
  Debug.Log(Var.word.Is("A1"), Var.v.Is(Vector2(1, 3)), Var.on.Is(false), Object.Self().Is(Object.None))
)
--> truetruetruetrue
--> falsefalsefalsefalse
