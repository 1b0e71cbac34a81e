--! ticks 3
--! at 1 key Space down
Input.Mode("Menu", { "Pause" })
On.Input("Jump").IsPressed().Do(Input.PushMode("Menu"))
On.Input("Jump").Do(Debug.Log("active ", Time.Tick()))
On.Input("Jump").IsReleased().Do(Debug.Log("released ", Time.Tick()))
--> active 1
--> released 2
