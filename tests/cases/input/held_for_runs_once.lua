--! ticks 90
--! at 1 key Space down
--! at 20 key Space up
--! at 21 key Space down
On.Input("Jump").HeldFor(0.5).Do(Debug.Log("held ", Time.Tick()))
On.Input("Jump").HeldFor(0).Do(Debug.Log("at once ", Time.Tick()))
--> at once 1
--> at once 21
--> held 51
