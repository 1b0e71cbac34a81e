--! stderr main.lua:9: warning: 'Main' has no socket 'lefy'; did you mean 'left'?
--! stderr main.lua:10: warning: there is no socket type 'lefy'
--! stderr main.lua:11: warning: the sockets 'left' and 'left' are not joined: their types do not fit
Socket("left", "hole")
Script("Strip", function() Socket("left", "hole") end)
Var.name = "lefy"
On.Ready().Do(Prefab.Instantiate("Strip").Into(Var.strip))
-- Each comes once.
On.Update().Do(Debug.Log(Socket.IsFree(Var.name)))
On.Update().Do(Debug.Log(Socket.Nearest(Vector2(0, 0), 1, Var.name).Exists()))
On.Update().Do(Joint.Fixed("left", Var.strip, "left"), Debug.Log(Socket.IsFree("left")))
--> false
--> false
--> true
