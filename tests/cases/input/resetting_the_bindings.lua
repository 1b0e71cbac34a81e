--! ticks 4
--! at 1 key K down
--! at 2 key K up
--! at 3 key K down
--! at 4 key Space down
On.Ready().Do(Input.Rebind("Jump"), Input.ResetBindings(), Debug.Log(Input.Label("Jump")))
On.Input("Jump").Do(Debug.Log(Time.Tick()))
--> Space
--> 4
