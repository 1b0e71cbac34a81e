--! ticks 20
Script("Cell", function()
  Var.n = 0
  On.Update().SkipWhileBusy().Do(GVar.starts.Increment(), Wait((Var.n % 2 * 5 + 5) / 60))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Cell").With { n = Loop.Index() }))
When.Quit().Do(Debug.Log(GVar.starts))
--> 900
