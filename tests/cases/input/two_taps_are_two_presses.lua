--! ticks 3
--! at 2 key Space down
--! at 2 key Space up
--! at 2 key Space down
--! at 2 key Space up
On.Input("Jump").Do(Debug.Log("active"))
On.Input("Jump").IsPressed().Do(Debug.Log("pressed"))
On.Input("Jump").IsReleased().Do(Debug.Log("released"))
--> active
--> pressed
--> pressed
--> released
--> released
