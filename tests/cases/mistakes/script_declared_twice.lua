--! exit 1
--! stderr main.lua:4: error: the script 'Foe' was already declared at
Script("Foe", function() end)
Script("Foe", function() end)
