--! ticks 3
--! at 1 key A down
--! at 1 key D down
--! at 3 key A up
--! at 3 key D up
On.Input("Move").Do(Debug.Log("moved"))
When.Quit().Do(Debug.Log("still"))
--> still
