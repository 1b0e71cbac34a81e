Script("Foe", function() Var.worth = 0; On.Update().Do(Object.Destroy()) end)
On.Ready().Do(For(100).Do(Prefab.Instantiate("Foe").With { worth = Loop.Index() }))
When.Destroyed("Foe").Do(GVar.score.Add(Event.Object().Var.worth))
When.Quit().Do(Debug.Log(GVar.score))
--> 5050
