--! ticks 5
Script("Cell", function() Var.n = 0; On.Update().Do(If(Var.n.Is(2)).Then(Object.Destroy())) end)
On.Ready().Do(
  For(4).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }),
  Wait(0),
  ForEach("Cell").Do(Wait(0), Debug.Log(Loop.Item().Var.n), Object.Destroy(Loop.Item()))
)
--> 1
--> 3
--> 4
