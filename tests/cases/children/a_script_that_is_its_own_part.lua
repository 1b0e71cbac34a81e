--! exit 1
--! stderr main.lua:4: error: the child 'a' has no end of children
Script("A", function() Child("b", "B") end)
Script("B", function() Child("a", "A") end)
