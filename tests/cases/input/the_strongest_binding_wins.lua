--! ticks 3
--! at 1 pad 1 connect
--! at 1 pad 1 leftx 0.575
--! at 2 key W down
--! at 3 key W up
On.Input("Move").Do(Debug.Log(Math.Round(Input.Value(), 4)))
--> (0.5, 0)
--> (0, 1)
--> (0.5, 0)
