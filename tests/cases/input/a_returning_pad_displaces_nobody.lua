--! ticks 4
--! at 1 pad 1 connect
--! at 2 pad 1 disconnect
--! at 3 pad 2 connect
--! at 4 pad 1 connect
When.PlayerJoined().Do(Debug.Log(Input.Player(), " ", Input.HasPad(2)))
--> 1 false
--> 1 false
--> 2 true
