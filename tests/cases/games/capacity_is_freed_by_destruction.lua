--! ticks 50
Script("Shot", function() Capacity(20); On.LateUpdate().Do(GVar.shots.Increment(), Object.Destroy()) end)
On.Update().Do(For(20).Do(Prefab.Instantiate("Shot")))
When.Quit().Do(Debug.Log(GVar.shots))
--> 1000
