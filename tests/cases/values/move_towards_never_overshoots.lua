Var.x = 1
On.Ready().Do(
  Debug.Log(Math.MoveTowards(Var.x, 5, 3), Math.MoveTowards(Var.x, 5, 9), Math.MoveTowards(Var.x, -5, 3)),
  Debug.Log(Math.MoveTowards(Vector2.zero, Vector2(6, 8), 5), Math.MoveTowards(Var.x, 1, 0))
)
--> 45-2
--> (3, 4)1
