--! at 1 pad 1 connect
--! at 1 pad 2 connect
--! at 1 pad 1 a down
--! at 1 pad 2 a down
Input.Mode("Shop", { "Move" })
On.Ready().Do(Input.PushMode("Shop").ForPlayer(1))
When.Input("Jump").Do(Debug.Log(Input.Player()))
--> 2
