--! exit 1
--! stderr main.lua:4: error: there is no script or tag 'Gost'; did you mean 'Ghost'?
--! stderr main.lua:5: error: a Body ignores a script's name or a tag, in quotes, or a list of them
Script("Ghost", function() Body { ignores = "Gost" } end)
Body { ignores = { "Ghost", 3 } }
