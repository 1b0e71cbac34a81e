--! at 1 pad 1 connect
--! at 1 pad 2 connect
--! at 1 pad 3 connect
--! at 1 pad 3 leftx -1
--! at 1 key D down
When.Input("Move").Do(Debug.Log(Input.Player(), " ", Input.Value(), " ", Input.Value("Move")))
--> 1 (1, 0) (1, 0)
--> 3 (-1, 0) (1, 0)
