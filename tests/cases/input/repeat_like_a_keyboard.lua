--! ticks 60
--! at 1 key Space down
--! at 43 key Space up
--! at 50 key Space down
On.Input("Jump").IsPressed().Repeat(0.5, 0.1).Do(Debug.Log(Time.Tick()))
--> 1
--> 31
--> 37
--> 50
