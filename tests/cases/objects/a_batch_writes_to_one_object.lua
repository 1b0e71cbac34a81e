local hive = Object.First("Main")
Script("Bee", function() On.Update().Do(hive.Var.honey.Add(2), hive.Var.by.Set(Object.Self().Id())) end)
On.Ready().Do(For(600).Do(Prefab.Instantiate("Bee")))
When.Quit().Do(Debug.Log(Var.honey, " ", Var.by))
--> 1200 601
