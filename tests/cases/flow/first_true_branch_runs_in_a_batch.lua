Script("Cell", function()
  Var.n = 0
  On.Update().Do(
    If((Var.n % 2).Is(0)).Then(GVar.a.Increment())
      .ElseIf((Var.n % 3).Is(0)).Then(GVar.b.Increment())
      .Else(GVar.c.Increment())
  )
end)
On.Ready().Do(For(600).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }))
When.Quit().Do(Debug.Log(GVar.a, " ", GVar.b, " ", GVar.c))
--> 300 100 200
