--! ticks 6
--! at 1 key J down
--! at 2 mouse left down
--! at 3 key J up
--! at 5 mouse left up
On.Input("Fire").IsPressed().Do(Debug.Log("pressed ", Time.Tick()))
On.Input("Fire").IsReleased().Do(Debug.Log("released ", Time.Tick()))
--> pressed 1
--> released 5
