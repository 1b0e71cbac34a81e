--! ticks 60
--! at 1 key D down
--! at 31 key Up down
Input.Vector("Move", "keys:wasd").Player(2, "keys:arrows")
GVar.sum = Vector2.zero
Script("Hero", function() On.Input("Move").Do(Transform.Move(Input.Direction())) end)
On.Ready().Do(For(300).Do(Prefab.Instantiate("Hero").ForPlayer(Loop.Index() % 3 + 1)))
When.Quit().Do(ForEach("Hero").Do(GVar.sum.Add(Loop.Item().Position())), Debug.Log(Math.Round(GVar.sum, 6)))
--> (100, 50)
