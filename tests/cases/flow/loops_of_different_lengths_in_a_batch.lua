Script("Cell", function()
  Var.n = 0
  On.Update().Do(While(Var.n.Above(0)).Do(Var.n.Decrement(), GVar.steps.Increment(), If(Var.n.Is(200)).Then(Break())))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }))
When.Quit().Do(Debug.Log(GVar.steps))
--> 25150
