Script("Dot", function() Var.n = 0 end)
local nearest = Object.Nearest("Dot")
On.Ready().Do(For(2).Do(Prefab.Instantiate("Dot").At(Vector2(Loop.Index(), 0)).With { n = Loop.Index() }))
On.Update().Do(nearest.Do(Transform.MoveBy(Vector2(50, 0))), Debug.Log(nearest.Var.n))
On.LateUpdate().Do(Debug.Log(nearest.Var.n))
--> 1
--> 2
