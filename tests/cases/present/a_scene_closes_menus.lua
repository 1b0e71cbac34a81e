--! ticks 3
--! at 2 key Return down
Script("Level")
Menu("Over", { pauses = true, "Again" })
On.Ready().Do(Menu.Open("Over"))
On.UI("Again").Clicked().Do(Scene.Load("Level"))
On.Update().Do(Debug.Log(Time.Tick(), " ", Menu.IsOpen("Over")))
--> 3 false
