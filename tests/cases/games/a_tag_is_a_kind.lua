Script("Imp", function() Tag("Foe", "Small") end)
Script("Ogre", function() Tag("Foe") end)
On.Ready().Do(Prefab.Instantiate("Ogre"), Prefab.Instantiate("Imp"))
When.Spawned("Foe").Do(Debug.Log(Event.Object(), " ", Event.Object().IsKind("Small")))
On.Update().Do(Debug.Log(Object.Count("Foe"), Object.Count("Small"), Object.First("Foe")))
--> Ogre false
--> Imp true
--> 21Ogre
