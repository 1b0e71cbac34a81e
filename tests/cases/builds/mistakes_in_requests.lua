--! exit 1
--! stderr main.lua:7: error: Build.Symmetry is for parts, and 'Lamp' has no Build.Part()
--! stderr main.lua:8: error: '../a' is no slot
--! stderr main.lua:9: error: 'a/../../b.json' is no file of the game
--! stderr main.lua:10: error: Build.Load cannot be undone
Script("Peg", function() Build.Part() end)
Script("Lamp", function() Build.Symmetry(90) end)
On.Ready().Do(Build.Save("../a"))
On.Ready().Do(Target.LoadFile("a/../../b.json"))
On.Ready().Do(History.Record("load").Do(Build.Load("a")))
