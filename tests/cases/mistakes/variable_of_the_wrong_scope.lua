--! exit 1
--! stderr main.lua:4: error: Var.score is never declared or written; did you mean GVar.score?
GVar.score = 0
On.Ready().Do(Debug.Log(Var.score))
