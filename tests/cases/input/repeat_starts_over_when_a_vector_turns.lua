--! ticks 20
--! at 1 key S down
--! at 8 key D down
--! at 8 key S up
--! at 16 key D up
On.Input("Move").IsPressed().Repeat(0.1, 0.05).Do(Debug.Log(Time.Tick(), " ", Input.Value()))
--> 1 (0, -1)
--> 7 (0, -1)
--> 8 (1, 0)
--> 14 (1, 0)
