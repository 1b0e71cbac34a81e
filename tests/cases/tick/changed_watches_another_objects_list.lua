--! ticks 3
Script("Purse", function() Tag("Bag"); Var.items = List("number", 1) end)
Script("Sack", function() Tag("Bag"); Var.items = List("number", 3, { 1, 2, 3 }) end)
local items = Object.First("Bag").Var.items
On.Ready().Do(Prefab.Instantiate("Sack"), Wait(3 / 60), Object.Destroy(Object.First("Bag")))
When.Changed(items).Do(Debug.Log(items, Time.Tick()))
--> [1, 2, 3]1
--> []3
