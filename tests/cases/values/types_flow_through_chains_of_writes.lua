Script("Cell", function() On.Ready().Do(GVar.c.Set(Var.d), Var.d.Set(Vector2.up)) end)
On.Ready().Do(Debug.Log(Var.a), Var.a.Set(Var.b * 2), Var.b.Set(GVar.c))
--> (0, 0)
