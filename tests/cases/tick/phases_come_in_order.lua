--! at 1 key Space down
When.Changed(Var.n).Do(Debug.Log("changed"))
On.LateUpdate().Do(Debug.Log("late"))
On.PhysicsUpdate().Do(Debug.Log("physics"))
On.Update().Do(Debug.Log("update"), Var.n.Increment())
On.Input("Jump").Do(Debug.Log("input"))
On.Ready().Do(Debug.Log("ready"), Wait(0), Debug.Log("resume"))
--> ready
--> resume
--> input
--> update
--> physics
--> changed
--> late
