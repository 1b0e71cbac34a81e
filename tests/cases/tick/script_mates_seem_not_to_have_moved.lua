Script("Link", function()
  Var.ahead = Object.None
  On.Update().Do(Transform.MoveBy(Vector2.right), Transform.RotateBy(5), GVar.seen.Add(Var.ahead.Position().x),
    GVar.seen.Add(Var.ahead.Rotation()), GVar.own.Add(Object.Self().Position().x))
  On.Update().Do(GVar.later.Add(Var.ahead.Position().x))
end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Link").With { ahead = Var.last }.Into(Var.last)))
When.Quit().Do(Debug.Log(GVar.seen, " ", GVar.own, " ", GVar.later))
--> 0 300 299
