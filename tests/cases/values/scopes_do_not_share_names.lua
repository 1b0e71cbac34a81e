Var.x, GVar.x = 1, "two"
On.Ready().Do(Local.x.Set(Vector2(3, 3)), Debug.Log(Var.x, GVar.x, Local.x))
--> 1two(3, 3)
