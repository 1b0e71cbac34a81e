--! at 1 mouse move 200 60
Game { width = 320, height = 200 }
On.Update().Do(Debug.Log(Mouse.Position(), Mouse.WorldPosition()))
--> (200, 60)(1, 1)
