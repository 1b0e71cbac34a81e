--! exit 1
--! stderr main.lua:3: error: what comes before .Set must be a variable
On.Ready().Do(Transform.Position().x.Set(1))
