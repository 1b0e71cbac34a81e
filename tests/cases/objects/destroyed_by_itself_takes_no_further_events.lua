Script("Foe", function() end)
Script("Trap", function() When.Spawned("Foe").Do(GVar.sprung.Increment(), Object.Destroy()) end)
On.Ready().Do(For(20).Do(Prefab.Instantiate("Trap")))
On.Update().Do(For(3).Do(Prefab.Instantiate("Foe")))
When.Quit().Do(Debug.Log(GVar.sprung))
--> 20
