--! ticks 4
--! at 2 key Space down
--! at 2 key Space up
On.Input("Jump").Do(Debug.Log("active ", Time.Tick(), " ", Input.Value()))
On.Input("Jump").IsPressed().Do(Debug.Log("pressed ", Time.Tick()))
On.Input("Jump").IsReleased().Do(Debug.Log("released ", Time.Tick()))
--> active 2 1
--> pressed 2
--> released 2
