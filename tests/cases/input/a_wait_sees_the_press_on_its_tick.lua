--! ticks 5
--! at 3 key Space down
--! at 3 key Space up
On.Ready().Do(WaitUntil(Input.IsPressed("Jump")), Debug.Log(Time.Tick()))
--> 3
