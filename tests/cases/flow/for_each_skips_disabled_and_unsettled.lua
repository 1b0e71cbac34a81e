Script("Cell", function() Var.n = 0 end)
On.Ready().Do(For(3).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }))
On.Update().Do(
  Object.Disable(Object.First("Cell")),
  ForEach("Cell").Do(Prefab.Instantiate("Cell"), Debug.Log(Loop.Item().Var.n))
)
--> 2
--> 3
