--! ticks 2
--! at 1 key Space down
--! at 2 key K down
On.Input("Jump").IsPressed().Do(Debug.Log(Time.Tick()))
Input.Button("Jump", "KEY:k")
--> 2
