--! exit 1
--! stderr main.lua:3: error: 'Move' is a vector
On.Ready().Do(Input.Rebind("Move"))
