--! ticks 7
--! at 1 key D down
--! at 2 key D up
On.Input("Move").IsPressed().Do(Wait(0.1), Debug.Log(Input.Direction(), " ", Input.Value("Move"), " ", Input.Player()))
--> (1, 0) (0, 0) 1
