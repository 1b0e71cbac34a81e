On.Ready().Do(For(2).Do(
  Forever().Do(Var.n.Increment(), If((Var.n % 3).Is(0)).Then(Break())),
  Debug.Log(Var.n)
))
--> 3
--> 6
