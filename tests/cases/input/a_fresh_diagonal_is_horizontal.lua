--! ticks 4
--! at 1 key W down
--! at 1 key D down
--! at 2 key W up
--! at 3 key W down
--! at 4 key D up
On.Input("Move").IsPressed().Do(Debug.Log(Time.Tick(), " ", Math.Round(Input.Value())))
--> 1 (1, 1)
--> 4 (0, 1)
