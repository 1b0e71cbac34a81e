--! ticks 60
--! at 1 key D down
--! at 2 key D up
--! at 30 key D down
--! at 31 key D up
--! at 40 key D down
--! at 42 key D up
--! at 44 key D down
Input.Sequence("Dash", "Move.right", "Move.right")
On.Input("Dash").Do(Debug.Log(Time.Tick()))
--> 40
--> 41
