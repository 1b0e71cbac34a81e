--! ticks 3
--! at 1 key Space down
--! at 2 key Space down
--! at 3 key Space down
On.Input("Jump").IsPressed().Do(Debug.Log(Time.Tick()))
--> 1
