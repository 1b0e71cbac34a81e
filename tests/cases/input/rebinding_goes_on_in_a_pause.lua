--! ticks 5
--! at 1 key Escape down
--! at 3 key K down
On.Input("Pause").IsPressed().Do(Time.Pause(), Input.Rebind("Jump"), Debug.Log(Input.Label("Jump")))
--> K
