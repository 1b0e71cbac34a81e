Script("Egg", function() end)
Script("Hen", function() On.Update().Do(If(Object.Count("Egg").Below(7)).Then(Prefab.Instantiate("Egg"))) end)
On.Ready().Do(For(100).Do(Prefab.Instantiate("Hen")))
When.Quit().Do(Debug.Log(Object.Count("Egg")))
--> 7
