Script("Cell", function()
  On.Update().Do(GVar.next.Increment(), Var.ticket.Set(GVar.next), GVar.sum.Add(Var.ticket))
end)
On.Ready().Do(For(600).Do(Prefab.Instantiate("Cell")))
When.Quit().Do(Debug.Log(GVar.sum))
--> 180300
