--! exit 1
--! stderr main.lua:5: error: GVar.a is never declared or written
--! stderr main.lua:6: error: Local.b is never declared or written
--! stderr main.lua:7: error: Profile.c is never declared or written
On.Ready().Do(Debug.Log(GVar.a))
On.Ready().Do(Debug.Log(Local.b))
On.Ready().Do(Debug.Log(Profile.c))
