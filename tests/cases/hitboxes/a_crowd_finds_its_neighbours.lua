Script("Boid", function()
  On.Update().Do(GVar.near.Add(Object.Within("Boid", 1).Count()), GVar.gaps.Add(Transform.DistanceTo("Boid")))
end)
On.Ready().Do(For(900).Do(Prefab.Instantiate("Boid").At(Vector2(Loop.Index() % 30, (Loop.Index() - 1) // 30))))
When.Quit().Do(Debug.Log(GVar.near, " ", GVar.gaps))
--> 3480 900
