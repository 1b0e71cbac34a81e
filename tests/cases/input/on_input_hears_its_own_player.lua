--! ticks 3
--! at 1 pad 1 connect
--! at 1 pad 2 connect
--! at 2 pad 2 a down
--! at 2 pad 2 a up
--! at 3 key Space down
Script("Hero", function() On.Input("Jump").Do(Debug.Log(Time.Tick(), " ", Object.Player())) end)
When.PlayerJoined().Do(Prefab.Instantiate("Hero").ForPlayer(Input.Player()))
--> 2 2
--> 3 1
