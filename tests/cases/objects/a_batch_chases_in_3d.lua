--! ticks 10
Game { space = "3d", rate = 10 }
Script("Bat", function()
  On.Update().Do(Transform.MoveTowards("Main", 100))
  When.Quit().Do(GVar.left.Add(Math.Round(Transform.DistanceTo("Main"))))
end)
Script("Judge", function() When.Quit().Do(Debug.Log(GVar.left)) end)
On.Ready().Do(For(200).Do(Prefab.Instantiate("Bat").At(Vector3(0, 0.6, 0.8) * Loop.Index())),
  Prefab.Instantiate("Judge"))
--> 5050
