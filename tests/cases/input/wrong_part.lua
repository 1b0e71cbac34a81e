--! exit 1
--! stderr main.lua:3: error: a vector has no part 'north'
On.Ready().Do(Input.Rebind("Move", "north"))
