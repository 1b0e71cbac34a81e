--! ticks 8
--! at 2 key J down
--! at 3 key J up
--! at 4 key Space down
--! at 5 key Space up
--! at 6 key J down
On.Ready().Do(Debug.Log(Input.Label("Jump")), Input.Rebind("Jump"), Debug.Log(Input.Label("Jump"), " ", Time.Tick()))
On.Input("Jump").IsPressed().Do(Debug.Log("jump ", Time.Tick()))
On.Input("Fire").IsPressed().Do(Debug.Log("fire ", Time.Tick()))
--> Space
--> J 2
--> jump 6
--> fire 6
