--! exit 1
--! stderr main.lua:3: error: '+' cannot take a vector2 and a number
On.Ready().Do(Var.p.Set(Transform.Position() + 1), Debug.Log(Var.p.x))
