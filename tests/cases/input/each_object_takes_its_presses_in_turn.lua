--! at 1 key Space down
--! at 1 key Space up
--! at 1 key Space down
Script("Hero", function() On.Input("Jump").IsPressed().Do(Debug.Log(Object.Self().Id())) end)
On.Ready().Do(For(2).Do(Prefab.Instantiate("Hero")))
--> 2
--> 2
--> 3
--> 3
