for _, name in ipairs { "Zebra", "Ant" } do Script(name, function() On.Update().Do(Debug.Log(name)) end) end
On.Ready().Do(Prefab.Instantiate("Ant"), Prefab.Instantiate("Zebra"))
On.Update().Do(Debug.Log("Main"))
--> Main
--> Zebra
--> Ant
