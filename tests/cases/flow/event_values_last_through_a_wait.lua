--! ticks 4
Script("Imp", function() Tag("Foe") end)
Script("Ogre", function() Tag("Foe") end)
On.Ready().Do(Prefab.Instantiate("Imp"), Wait(0), Prefab.Instantiate("Ogre"))
When.Spawned("Foe").Do(Wait(3 / 60), Debug.Log(Event.Object(), Time.Tick()))
--> Imp3
