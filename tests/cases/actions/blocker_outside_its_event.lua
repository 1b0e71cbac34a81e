--! stderr main.lua:2: warning:
On.Ready().Do(Debug.Log("[", Action.Blocker(), "]"))
--> []
