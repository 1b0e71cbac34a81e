--! ticks 2
Var.goal = Vector2(4, 8)
On.Ready().Do(Tween(Transform.Position(), Var.goal, 2 / 60))
On.Update().Do(Var.goal.Set(Vector2.zero), Debug.Log(Transform.Position()))
--> (2, 4)
--> (4, 8)
