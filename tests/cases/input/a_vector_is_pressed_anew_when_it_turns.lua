--! ticks 6
--! at 1 key W down
--! at 2 key D down
--! at 3 key W up
--! at 4 key S down
--! at 5 key D up
--! at 6 key S up
On.Input("Move").IsPressed().Do(Debug.Log("pressed ", Time.Tick()))
On.Input("Move").IsReleased().Do(Debug.Log("released ", Time.Tick()))
--> pressed 1
--> pressed 3
--> pressed 5
--> released 6
