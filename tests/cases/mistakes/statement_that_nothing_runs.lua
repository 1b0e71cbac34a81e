--! exit 1
--! stderr main.lua:3: error: nothing runs this .Set
Var.lives.Set(3)
On.Ready().Do(Debug.Log(Var.lives))
