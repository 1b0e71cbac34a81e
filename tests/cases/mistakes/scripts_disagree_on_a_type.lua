--! exit 1
--! stderr main.lua:5: error: this object may be 'Imp', where Var.size is a number, or 'Box'
Script("Imp", function() Tag("Thing"); Var.size = 1 end)
Script("Box", function() Tag("Thing"); Var.size = Vector2(1, 1) end)
On.Update().Do(Debug.Log(Object.First("Thing").Var.size))
