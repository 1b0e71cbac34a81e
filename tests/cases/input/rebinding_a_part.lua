--! ticks 5
--! at 1 key I down
--! at 2 key I up
--! at 3 key W down
--! at 4 key I down
--! at 5 key D down
On.Ready().Do(Debug.Log(Input.Label("Move")), Input.Rebind("Move", "up"))
On.Input("Move").Do(Debug.Log(Math.Round(Input.Value())))
When.Quit().Do(Debug.Log(Input.Label("Move"), " ", Input.Label("Move", "up")))
--> WASD
--> (0, 1)
--> (1, 1)
--> I/A/S/D I
