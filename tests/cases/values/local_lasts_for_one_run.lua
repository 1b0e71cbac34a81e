--! ticks 2
On.Update().Do(Local.n.Increment(), Local.n.Increment(), Debug.Log(Local.n))
On.LateUpdate().Do(Debug.Log("[", Local.n, "]"), Local.n.Set("text here"))
--> 2
--> []
--> 2
--> []
