Script("Link", function()
  Var.next = Object.None
  On.Update().Do(GVar.ran.Increment(), Object.Disable(Var.next))
end)
On.Ready().Do(For(100).Do(Prefab.Instantiate("Link").Into(Local.new), Var.last.Var.next.Set(Local.new),
  Var.last.Set(Local.new)))
When.Quit().Do(Debug.Log(GVar.ran, " ", Object.Count("Link")))
--> 50 50
