--! ticks 7
GVar.turns = 0
Script("Ant", function() BehaviorTree("T").Root(Tree.Task(GVar.turns.Increment())).Every(0.1) end)
On.Ready().Do(For(60).Do(Prefab.Instantiate("Ant")))
On.LateUpdate().Do(Debug.Log(GVar.turns))
--> 10
--> 20
--> 30
--> 40
--> 50
--> 60
--> 70
