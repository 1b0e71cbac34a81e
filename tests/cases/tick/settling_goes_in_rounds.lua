Script("Old", function() On.Destroy().Do(Debug.Log("old goes")) end)
Script("Chick", function() On.Ready().Do(Debug.Log("chick")) end)
Script("Hen", function() On.Ready().Do(Prefab.Instantiate("Chick"), Debug.Log("hen")) end)
When.Spawned("Hen").Do(Debug.Log("spawned"))
When.Destroyed("Old").Do(Debug.Log("destroyed ", Event.Object()))
On.Ready().Do(Prefab.Instantiate("Old").Into(Var.old))
On.Update().Do(Object.Destroy(Var.old), Prefab.Instantiate("Hen"))
On.PhysicsUpdate().Do(Debug.Log("next phase"))
--> hen
--> spawned
--> old goes
--> destroyed Old
--> chick
--> next phase
