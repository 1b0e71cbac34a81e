--! ticks 6
--! at 3 reload edited.lua
--! at 1 key Space down
--! at 5 key Space up
On.Input("Jump").IsPressed().Do(Debug.Log("press ", Time.Tick()))
--> press 1
--> held 4
--> release 5
--! file edited.lua
Input.Button("Earlier", "key:E")
On.Input("Jump").IsPressed().Do(Debug.Log("press ", Time.Tick()))
On.Input("Jump").HeldFor(0.05).Do(Debug.Log("held ", Time.Tick()))
On.Input("Jump").IsReleased().Do(Debug.Log("release ", Time.Tick()))
