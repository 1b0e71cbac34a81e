--! exit 1
--! stderr main.lua:3: error: .Increment does something and gives no value
On.Ready().Do(Debug.Log(Var.n.Increment(), Var.n))
