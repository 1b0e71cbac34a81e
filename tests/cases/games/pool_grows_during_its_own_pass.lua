--! ticks 9
Script("Cell", function()
  On.Update().Do(Var.age.Increment(), Prefab.Instantiate("Cell").Into(Local.child), Local.child.Var.age.Set(0),
    GVar.oldest.Set(Math.Max(GVar.oldest, Var.age)))
end)
On.Ready().Do(Prefab.Instantiate("Cell"))
When.Quit().Do(Debug.Log(Object.Count("Cell"), " ", GVar.oldest))
--> 512 9
