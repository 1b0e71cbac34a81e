--! ticks 2
--! at 2 reload edited.lua
--! stderr edited.lua: note: Var.a of 'Main' has changed from number to text, and is reset to its default
--! stderr note: Var.b of 'Main' is gone
--! stderr note: GVar.c is gone
--! stderr note: Var.long of 'Main' now has room for 2 items
Var.a, Var.b, GVar.c, Var.long = 1, 2, 3, List("number", 4, { 1, 2, 3 })
On.Ready().Do(Var.a.Set(5), Var.long.Append(4))
--> text8[1, 2]
--! file edited.lua
Var.a, Var.fresh, Var.long = "text", 8, List("number", 2)
On.Update().Do(Debug.Log(Var.a, Var.fresh, Var.long))
