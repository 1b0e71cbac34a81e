--! exit 1
--! stderr a tick can write and load at most 32 slots; '33' is dropped
On.Ready().Do(For(40).Do(Save.Write(Loop.Index())))
On.Update().Do(Debug.Log(Save.Exists(32), Save.Exists(33)))
--> truefalse
