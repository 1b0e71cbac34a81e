Script("Foe", function() On.Ready().Do(Debug.Log("never")) end)
On.Destroy().Do(Debug.Log("never"))
When.Quit().Do(Prefab.Instantiate("Foe"), Object.Destroy(), Debug.Log("quit"))
--> quit
