--! ticks 2
--! at 1 pad 1 connect
--! at 1 pad 1 leftx 1
--! at 2 pad 1 leftx 0
--! at 2 pad 1 lefty -1
On.Input("Move").IsPressed().Do(Debug.Log(Input.Value()))
On.Input("Move").IsReleased().Do(Debug.Log("released"))
--> (1, 0)
--> (0, 1)
