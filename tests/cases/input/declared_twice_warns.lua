--! ticks 2
--! at 1 key A down
--! at 2 key B down
--! stderr main.lua:6: warning: 'Use' is already declared
Input.Button("Use", "key:A")
Input.Button("Use", "key:B")
On.Input("Use").IsPressed().Do(Debug.Log(Time.Tick()))
--> 2
