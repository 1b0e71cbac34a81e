--! ticks 3
--! at 1 pad 1 connect
--! at 1 pad 1 rightx 1
--! at 2 pad 1 disconnect
--! at 3 pad 1 connect
On.Input("Look").Do(Debug.Log("look ", Time.Tick()))
On.Input("Look").IsReleased().Do(Debug.Log("released ", Time.Tick()))
--> look 1
--> released 2
