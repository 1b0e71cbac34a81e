--! stderr main.lua:3: warning: Var.list has no item 2
Var.list = List("number", 4, { 1 })
On.Ready().Do(Var.list.SetAt(2, 9), Var.list.RemoveAt(0), Var.list.InsertAt(3, 9), Debug.Log(Var.list))
--> [1]
