--! ticks 4
--! at 1 key Left Shift down
--! at 2 key Right Shift down
--! at 3 key Right Shift up
--! at 4 key Left Shift up
Input.Button("Run", "key:Shift")
On.Input("Run").IsPressed().Do(Input.Rebind("Jump"), Debug.Log(Input.Label("Jump")))
On.Input("Run").IsReleased().Do(Debug.Log("released at ", Time.Tick()))
--> Right Shift
--> released at 4
