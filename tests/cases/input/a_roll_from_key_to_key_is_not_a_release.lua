--! ticks 2
--! at 1 key A down
--! at 2 key D down
--! at 2 key A up
On.Input("Move").IsPressed().Do(Debug.Log(Input.Value()))
On.Input("Move").IsReleased().Do(Debug.Log("released"))
--> (-1, 0)
--> (1, 0)
