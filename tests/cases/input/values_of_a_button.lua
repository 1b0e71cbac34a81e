--! ticks 2
--! at 1 key Space down
--! at 2 key Space up
On.Input("Jump").Do(Debug.Log(Input.Value(), " ", Input.Direction(), " ", Input.Magnitude()))
On.Input("Jump").IsReleased().Do(Debug.Log(Input.Value(), " ", Input.Magnitude()))
--> 1 (0, 0) 1
--> 0 0
