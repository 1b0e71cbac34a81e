-- All are infinitely far, so the oldest is the nearest: also once so many searches have built a grid.
Script("Star", function() end)
On.Ready().Do(
  For(40).Do(Prefab.Instantiate("Star").At(Vector2(Loop.Index(), 0))),
  Transform.SetPosition(Vector2(1e200, 1e200)))
On.Update().Do(For(20).Do(Var.sum.Add(Object.Nearest("Star").Id())), Debug.Log(Var.sum / 20))
--> 2
