--! ticks 4
--! at 1 pad 1 connect
--! at 1 pad 1 a down
--! at 1 key Space down
--! at 2 pad 1 disconnect
--! at 4 key Space up
On.Input("Jump").IsReleased().Do(Debug.Log(Time.Tick()))
--> 4
