--! at 1 key D down
--! at 1 key Up down
Input.Vector("Move", "keys:wasd").Player(2, "keys:arrows")
Script("Hero", function() end)
On.Ready().Do(Prefab.Instantiate("Hero").ForPlayer(2).Into(Var.hero))
On.Update().Do(Var.hero.Do(Debug.Log(Input.Value("Move"))), Debug.Log(Input.Value("Move").ForPlayer(2)))
--> (0, 1)
--> (0, 1)
