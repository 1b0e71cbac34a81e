--! stderr main.lua:3: warning: GVar.list has room for only 2 items
GVar.list = List("number", 2)
On.Ready().Do(For(3).Do(GVar.list.Append(Loop.Index())), Debug.Log(GVar.list))
--> [1, 2]
