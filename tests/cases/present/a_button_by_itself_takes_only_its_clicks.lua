--! ticks 7
--! at 1 mouse move 30 30
--! at 1 key Space down
--! at 2 mouse left down
--! at 3 mouse left up
--! at 4 mouse left down
UI.Button("Skip", { anchor = "top-left" })
On.UI("Skip").Clicked().Do(Debug.Log("skip ", Time.Tick()), UI.Hide("Skip"))
On.Input("Jump").IsPressed().Do(Debug.Log("jump"))
On.Input("Fire").IsPressed().Do(Debug.Log("fire ", Time.Tick()))
--> jump
--> skip 2
--> fire 4
