--! ticks 2
--! at 1 key D down
--! at 1 key Up down
Input.Vector("Move", "keys:wasd").Player(2, "keys:arrows")
On.Input("Move").Do(Debug.Log(Object.Player(), Input.Value()), Object.SetPlayer(2))
--> 1(1, 0)
--> 2(0, 1)
