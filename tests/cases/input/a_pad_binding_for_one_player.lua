--! at 1 pad 1 connect
--! at 1 pad 2 connect
--! at 1 pad 1 b down
--! at 1 pad 2 b down
Input.Button("Duck").Player(2, "pad:b")
When.Input("Duck").Do(Debug.Log(Input.Player()))
--> 2
