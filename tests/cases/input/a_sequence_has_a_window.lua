--! ticks 30
--! at 1 key J down
--! at 2 key J up
--! at 8 key J down
--! at 9 key J up
--! at 14 key J down
Input.Sequence("Burst", "Fire", "Fire").Within(0.1)
On.Input("Burst").IsPressed().Do(Debug.Log(Time.Tick()))
--> 14
