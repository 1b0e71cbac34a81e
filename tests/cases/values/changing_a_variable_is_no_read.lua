--! stderr main.lua:6: warning: Var.a is written but never read
--! stderr main.lua:7: warning: GVar.b is written but never read
--! stderr main.lua:8: warning: Local.c is written but never read
--! stderr main.lua:9: warning: Var.d is written but never read
--! stderr main.lua:10: warning: Var.e is written but never read
On.Ready().Do(Var.a.Add(1), Var.a.Multiply(2), Var.a.Increment())
On.Ready().Do(GVar.b.Toggle())
On.Ready().Do(Local.c.Set(1))
On.Ready().Do(Prefab.Instantiate("Dot").Into(Var.d))
On.Ready().Do(Var.e.Set(Vector2.up), Var.e.x.Subtract(1))
Script("Dot")
