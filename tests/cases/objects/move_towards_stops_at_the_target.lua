--! ticks 3
Game { rate = 2 }
On.Update().Do(Transform.MoveTowards(Vector2(0, -3), 4), Debug.Log(Transform.Position()))
--> (0, -2)
--> (0, -3)
--> (0, -3)
