--! ticks 2
--! at 1 pad 1 connect
--! at 1 pad 2 connect
--! at 1 pad 1 leftx 1
--! at 1 pad 2 leftx -1
When.Input("Move").Do(Debug.Log(Input.Player(), " ", Input.Value()))
On.Update().Do(Input.MovePad(1, 2), Input.MovePad(1, Time.Tick() + 8))
--> 1 (1, 0)
--> 2 (-1, 0)
--> 1 (-1, 0)
--> 2 (1, 0)
