-- The object that .Do acts as is needed again in the next round, so the IfElse after its last use cannot have its cell.
GVar.n = 0
Script("Box", function() Var.n = 0 end)
On.Ready().Do(Prefab.Instantiate("Box"))
On.Update().Do(
  Object.First("Box").Do(For(3).Do(Var.n.Increment(), Debug.Log(IfElse(GVar.n.Below(1), GVar.n + 7, GVar.n + 9)))),
  Debug.Log(Object.First("Box").Var.n))
--> 7
--> 7
--> 7
--> 3
