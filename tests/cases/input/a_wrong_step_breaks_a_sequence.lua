--! ticks 9
--! at 1 key D down
--! at 2 key D up
--! at 3 key A down
--! at 4 key A up
--! at 5 key D down
--! at 6 key D up
--! at 7 key Space down
--! at 8 key D down
Input.Sequence("Dash", "Move.right", "Move.right")
On.Input("Dash").IsPressed().Do(Debug.Log(Time.Tick()))
--> 8
