--! ticks 1
Profile.best = 3
GVar.best = 7
Script("Coin", function() On.Ready().Do(Profile.best.Set(Math.Max(Profile.best, Object.Self().Id()))) end)
On.Ready().Do(Debug.Log(Profile.best), For(200).Do(Prefab.Instantiate("Coin")))
When.Quit().Do(Debug.Log(Profile.best, " ", GVar.best))
--> 3
--> 201 7
