--! exit 1
--! stderr main.lua:3: error: .Set takes
On.Ready().Do(Var.spot.Set(1, 2), Debug.Log(Var.spot))
