--! exit 1
--! stderr main.lua:4: error: 'Foe' is a tag
Script("Imp", function() Tag("Foe") end)
On.Ready().Do(Prefab.Instantiate("Foe"))
