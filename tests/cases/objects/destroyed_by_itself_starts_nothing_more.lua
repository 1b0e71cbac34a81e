Script("Foe", function()
  Var.n = 0
  On.Update().Do(If((Var.n % 3).Is(0)).Then(Object.Destroy(Object.Self())), GVar.finished.Increment())
  On.Update().Do(GVar.started.Increment())
  On.Destroy().Do(GVar.gone.Add(Var.n))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Foe").With { n = Loop.Index() }))
When.Quit().Do(Debug.Log(GVar.finished, " ", GVar.started, " ", GVar.gone, " ", Object.Count("Foe")))
--> 300 200 15150 200
