--! exit 1
--! stderr main.lua:7: error: 'a/1' is no slot
--! stderr main.lua:8: error: '/1' is no file of the game
--! stderr main.lua:9: error: at most 32 requests
--! stderr none.json: warning: this build is not loaded: there is no such file
Script("Peg", function() Build.Part() end)
On.Ready().Do(Build.Load("none"), Build.Save(Text("a/", Time.Tick() + 1)))
On.Ready().Do(Build.LoadFile(Text("/", Time.Tick() + 1)))
On.Ready().Do(For(40).Do(Build.Save(Loop.Index())))
On.Update().Do(Debug.Log(Build.Exists(31), Build.Exists(32), Build.IsLoading()))
--> truefalsefalse
