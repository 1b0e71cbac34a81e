--! exit 1
--! stderr main.lua:4: error: 'a/../../b' is no slot
Var.slot = "a/../../b"
On.Ready().Do(Save.Write(Var.slot))
On.Update().Do(Debug.Log(Save.Exists(Var.slot)))
--> false
