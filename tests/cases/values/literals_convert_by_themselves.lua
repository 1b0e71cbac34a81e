Var.n, Var.yes, Var.word, Var.tint = 1.5, true, "hi", Color("#f00")
On.Ready().Do(Var.tint.Set("#00f"), Debug.Log(Var.n, Var.yes, Var.word, Var.tint))
--> 1.5truehi(0, 0, 1, 1)
