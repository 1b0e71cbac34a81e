--! ticks 2
--! at 2 reload edited.lua
Var.speed, Var.hp, GVar.name, Var.at, Var.path = 5, 10, "old", Vector2(1, 2), List("number", 4, { 1, 2 })
Var.moved, Var.grown = Vector2(1, 2), List("text", 4, { "a" })
On.Ready().Do(Var.hp.Set(7), Var.moved.x.Set(9), Var.grown.Append("b"))
--> 6 7 new (3, 4)[3](9, 2)[a, b]
--! file edited.lua
Var.speed, Var.hp, GVar.name, Var.at, Var.path = 6, 20, "new", Vector2(3, 4), List("number", 4, { 3 })
Var.moved, Var.grown = Vector2(3, 4), List("text", 8, { "z" })
On.Update().Do(Debug.Log(Var.speed, " ", Var.hp, " ", GVar.name, " ", Var.at, Var.path, Var.moved, Var.grown))
