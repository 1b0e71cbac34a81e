--! stderr main.lua:3: warning: Var.path has no item 0
Var.path = List("vector2", 4, { Vector2.up })
On.Ready().Do(For(3).Do(Debug.Log(Var.path.At(Loop.Index() - 1))))
--> (0, 0)
--> (0, 1)
--> (0, 0)
