--! stderr main.lua:2: warning: the world has not settled after 64 rounds
Script("Echo", function() On.Ready().Do(GVar.n.Increment(), If(GVar.n.Below(100)).Then(Prefab.Instantiate("Echo"))) end)
On.Update().Do(Prefab.Instantiate("Echo"))
On.PhysicsUpdate().Do(Debug.Log(GVar.n))
On.LateUpdate().Do(Debug.Log(GVar.n))
--> 64
--> 100
