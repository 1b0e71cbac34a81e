--! ticks 2
--! at 1 pad 1 connect
--! at 1 pad 1 leftx -1
--! at 1 pad 1 leftx 0
On.Input("Move").Do(Debug.Log(Time.Tick(), " ", Input.Value()))
--> 1 (-1, 0)
