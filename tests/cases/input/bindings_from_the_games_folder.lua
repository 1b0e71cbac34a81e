--! ticks 3
--! at 1 key Space down
--! at 2 key K down
--! at 3 key Left down
When.Input("Jump").IsPressed().Do(Debug.Log("jump ", Time.Tick()))
When.Input("Move").Do(Debug.Log(Input.Player(), " ", Input.Value()))
--> jump 2
--> 2 (1, 0)
--! file bindings.json
{ "jump": "Key:k", "Move": ["keys:wasd", { "control": "keys:arrows", "player": 2, "invertX": true }] }
