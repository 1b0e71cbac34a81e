--! at 1 key Space down
--! at 1 key Space up
--! at 1 key Space down
Script("Mine", function() On.Input("Jump").IsPressed().Do(Debug.Log("bang"), Object.Destroy()) end)
On.Ready().Do(Prefab.Instantiate("Mine"))
--> bang
