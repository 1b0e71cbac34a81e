--! ticks 9
--! at 1 key S down
--! at 2 key S up
--! at 3 key S down
--! at 4 key S up
--! at 5 key S down
--! at 6 key D down
--! at 7 key S up
--! at 7 key J down
Input.Sequence("Fireball", { "Move.down", "Move.down", "Move.right", "Fire" })
On.Input("Fireball").IsPressed().Do(Debug.Log(Time.Tick()))
--> 7
