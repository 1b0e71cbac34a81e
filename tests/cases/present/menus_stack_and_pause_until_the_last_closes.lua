--! ticks 10
--! at 1 key Escape down
--! at 3 key Return down
--! at 4 key Return up
--! at 5 key Return down
--! at 6 key Escape up
--! at 7 key Escape down
Menu("Options", { pauses = true, "Back" })
Menu("Pause", { pauses = true, "More" })
When.Input("Pause").IsPressed().Do(Menu.Toggle("Pause"))
On.UI("More").Clicked().Do(Debug.Log("more"), Menu.Open("Options"))
On.UI("Back").Clicked().Do(Debug.Log("back ", Menu.IsOpen("Pause")), Menu.Close("Options"))
When.Changed(Time.IsPaused()).Do(Debug.Log("paused ", Time.IsPaused(), " ", Time.Tick()))
--> paused true 2
--> more
--> back true
--> paused false 8
