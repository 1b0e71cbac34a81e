Var.tint = "#000"
On.Ready().Do(Debug.Log(Math.Lerp(Var.tint, "#fff", 0.5), Color(Var.tint) + "#f000", Color("blue", 0.5) * 0.5))
--> (0.5, 0.5, 0.5, 1)(1, 0, 0, 1)(0, 0, 0.5, 0.25)
