Var.n = 7
On.Ready().Do(Debug.Log(Var.n + 1, " ", 1 - Var.n, " ", 2 * Var.n, " ", Var.n / 2, " ", Var.n ^ 2, " ", -Var.n))
--> 8 -6 14 3.5 49 -7
