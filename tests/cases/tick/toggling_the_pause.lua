--! ticks 5
--! resume 3
--! at 2 key Escape down
--! at 2 key Escape up
--! at 4 key Escape down
When.Input("Pause").IsPressed().Do(Time.TogglePause())
On.Update().Do(Debug.Log(Time.Tick(), " ", Time.Elapsed() * 60))
--> 1 1
--> 2 2
--> 5 3
