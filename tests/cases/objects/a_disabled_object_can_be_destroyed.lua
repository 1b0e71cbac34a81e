Script("Foe", function() On.Ready().Do(Object.Disable()); On.Destroy().Do(Debug.Log("gone")) end)
On.Ready().Do(Prefab.Instantiate("Foe").Into(Var.foe))
On.Update().Do(Debug.Log(Var.foe.Exists()), Object.Destroy(Var.foe))
When.Quit().Do(Debug.Log(Var.foe, Object.Count("Foe")))
--> true
--> gone
--> none0
