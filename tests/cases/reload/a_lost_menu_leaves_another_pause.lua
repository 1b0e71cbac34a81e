--! ticks 4
--! at 3 reload edited.lua
--! stderr note: the menu 'Notice' is gone
Menu("Notice", { "Go" })
On.Ready().Do(Menu.Open("Notice"), Time.Pause())
--> true
--! file edited.lua
On.Update().Do(Debug.Log("resumed"))
When.Quit().Do(Debug.Log(Time.IsPaused()))
