--! stderr main.lua:2: warning: the world has not settled after 64 rounds
On.Message("Again").Do(Var.n.Increment(), Message.Broadcast("Again"))
On.LateUpdate().Do(Message.Broadcast("Again"))
When.Quit().Do(Debug.Log(Var.n))
--> 64
