Script("Shot", function() On.Ready().Do(Debug.Log("shot for ", Object.Player())) end)
Script("Gun", function() On.Destroy().Do(Debug.Log("gun goes")) end)
On.Message("Bang").Do(Debug.Log("from ", Message.Sender()))
On.Ready().Do(Prefab.Instantiate("Gun").ForPlayer(2).Into(Var.gun))
On.Update().Do(Var.gun.Do(Prefab.Instantiate("Shot"), Message.Broadcast("Bang"), Object.Destroy()))
On.Update().Do(Debug.Log("main goes on"))
--> main goes on
--> shot for 2
--> from Gun
--> gun goes
