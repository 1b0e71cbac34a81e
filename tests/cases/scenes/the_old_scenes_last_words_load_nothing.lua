--! ticks 2
Script("Hero", function() On.Destroy().Do(Scene.Load("GameOver"), Time.Pause()) end)
Script("GameOver", function() On.Ready().Do(Debug.Log("never")) end)
Script("Next", function() On.Update().Do(Debug.Log("next")) end)
On.Ready().Do(Prefab.Instantiate("Hero"))
On.After(1 / 60).Do(Scene.Load("Next"))
--> next
