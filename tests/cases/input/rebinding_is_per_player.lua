--! ticks 4
--! at 1 pad 1 connect
--! at 1 pad 2 connect
--! at 2 pad 1 b down
--! at 2 key K down
--! at 2 pad 2 y down
--! at 3 pad 2 y up
--! at 4 pad 2 y down
--! at 4 pad 1 y down
On.Ready().Do(Input.Rebind("Jump").ForPlayer(2), Debug.Log(Input.Label("Jump").ForPlayer(2)))
When.Input("Jump").Do(Debug.Log(Input.Player()))
--> Pad Y
--> 2
