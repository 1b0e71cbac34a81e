Var.big, Var.one, Var.tenth = 1e16, 1, 0.1
On.Ready().Do(
  Debug.Log(Var.big + Var.one - Var.big, " ", Var.big - Var.big + Var.one),
  Debug.Log((Var.tenth + 0.2 + 0.3).Is(0.1 + 0.2 + 0.3), " ", (Var.tenth + 0.2 + 0.3).Is(0.1 + (0.2 + 0.3)))
)
--> 0 1
--> true false
