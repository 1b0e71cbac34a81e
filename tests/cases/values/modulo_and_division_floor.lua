Var.n = 7
On.Ready().Do(
  Debug.Log(Var.n % 3, " ", -Var.n % 3, " ", Var.n % -3, " ", Var.n % 2.5, " ", Var.n % 0),
  Debug.Log(Var.n // 2, " ", -Var.n // 2, " ", Var.n // -2, " ", Var.n // 0)
)
--> 1 2 -2 2 nan
--> 3 -4 -4 inf
