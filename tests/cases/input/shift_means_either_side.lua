--! ticks 5
--! at 1 key Left Shift down
--! at 2 key Right Shift down
--! at 3 key Left Shift up
--! at 4 key Right Shift up
Input.Button("Run", "key:Shift")
On.Input("Run").IsPressed().Do(Debug.Log("pressed ", Time.Tick()))
On.Input("Run").IsReleased().Do(Debug.Log("released ", Time.Tick()))
--> pressed 1
--> released 4
