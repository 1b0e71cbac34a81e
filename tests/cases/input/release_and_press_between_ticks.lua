--! ticks 3
--! at 1 key Space down
--! at 2 key Space up
--! at 2 key Space down
On.Input("Jump").IsPressed().Do(Debug.Log("pressed ", Time.Tick()))
On.Input("Jump").IsReleased().Do(Debug.Log("released ", Time.Tick()))
--> pressed 1
--> pressed 2
--> released 2
