--! at 1 key A down
--! at 1 key A up
--! at 1 key W down
--! at 1 key W up
On.Input("Move").IsPressed().Do(Debug.Log(Input.Value()))
--> (-1, 0)
--> (0, 1)
