Script("Link", function()
  Var.ahead = Object.None
  On.Update().Do(Transform.MoveBy(Vector2.right), Call(function(self)
    if self.Var.ahead then print(self.Var.ahead.Position(), self.Position()) end
  end))
end)
On.Ready().Do(For(2).Do(Prefab.Instantiate("Link").With { ahead = Var.last }.Into(Var.last)))
--> (0, 0)	(1, 0)
