local report, ready = Debug.Log(Var.size), On.Ready()
Script("Ant", function() Var.size = 1; ready.Do(report) end)
Script("Elk", function() Var.size = Vector2(2, 3); ready.Do(report) end)
ready.Do(Prefab.Instantiate("Ant"), Prefab.Instantiate("Elk"))
--> 1
--> (2, 3)
