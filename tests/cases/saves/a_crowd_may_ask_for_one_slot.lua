--! ticks 2
Script("Voter", function() On.Update().Do(Save.Write("same")) end)
On.Ready().Do(For(100).Do(Prefab.Instantiate("Voter")))
On.Update().Do(Debug.Log(Save.Exists("same")))
--> false
--> true
