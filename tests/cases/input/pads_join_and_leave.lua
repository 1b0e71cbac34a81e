--! ticks 5
--! at 1 pad 7 connect
--! at 1 pad 3 connect
--! at 2 pad 7 disconnect
--! at 3 pad 3 disconnect
--! at 4 pad 3 connect
--! at 5 pad 9 connect
When.PlayerJoined().Do(Debug.Log("joined ", Input.Player(), " at ", Time.Tick()))
When.PlayerLeft().Do(Debug.Log("left ", Input.Player(), " at ", Time.Tick()))
--> joined 1 at 1
--> joined 2 at 1
--> left 1 at 2
--> left 2 at 3
--> joined 2 at 4
--> joined 1 at 5
