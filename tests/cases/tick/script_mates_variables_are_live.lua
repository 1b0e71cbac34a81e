Script("Link", function()
  Var.ahead = Object.None
  On.Update().Do(Var.depth.Set(Var.ahead.Var.depth + 1))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Link").With { ahead = Var.last }.Into(Var.last)))
When.Quit().Do(Debug.Log(Var.last.Var.depth))
--> 300
