Script("Cell", function()
  Var.n = 0
  On.Update().Do(
    Local.twice.Set(Var.n * 2),
    If((Var.n % 140).Is(0)).Then(
      Call(function() end), Debug.Log(Local.twice, " after ", GVar.done), Call(function() end)
    ),
    GVar.done.Increment()
  )
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }))
--> 280 after 298
--> 560 after 299
