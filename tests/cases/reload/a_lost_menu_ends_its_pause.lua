--! ticks 4
--! at 3 reload edited.lua
--! stderr note: the menu 'P' is gone or has changed its 'pauses', so it is closed and the game resumed
Menu("P", { pauses = true, "Go" })
On.Ready().Do(Menu.Open("P"))
--> 3
--> 4
--! file edited.lua
Menu("Q", { pauses = true, "Go" })
On.Update().Do(Debug.Log(Time.Tick()))
