Script("Foe", function() On.Ready().Do(Debug.Log("ready")); On.Destroy().Do(Debug.Log("gone")) end)
On.Ready().Do(Prefab.Instantiate("Foe").Into(Var.foe), Object.Destroy(Var.foe), Object.Destroy(Object.None))
On.Update().Do(Debug.Log(Var.foe))
--> ready
--> gone
--> none
