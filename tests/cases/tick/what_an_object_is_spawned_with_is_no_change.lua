Script("Cell", function()
  Var.n = 0
  On.Ready().Do(If(Var.n.Is(20)).Then(Var.n.Set(-1)))
  When.Changed(Var.n).Do(Debug.Log(Var.n))
end)
On.Ready().Do(For(40).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }))
--> -1
