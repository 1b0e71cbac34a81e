--! ticks 5
--! at 1 pad 1 connect
--! at 1 key Space down
--! at 1 pad 1 leftx 1
--! at 2 focus lost
--! at 3 key Space up
--! at 4 key Space down
On.Input("Jump").IsPressed().Do(Debug.Log("jump ", Time.Tick()))
On.Input("Jump").IsReleased().Do(Debug.Log("land ", Time.Tick()))
On.Input("Move").IsReleased().Do(Debug.Log("stop ", Time.Tick()))
--> jump 1
--> land 2
--> stop 2
--> jump 4
