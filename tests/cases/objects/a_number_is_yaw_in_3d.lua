--! ticks 30
Game { space = "3d" }
local forward = Debug.Log(Math.Round(Transform.Forward(), 9))
On.Ready().Do(Transform.SetRotation(90), forward, Transform.RotateBy(90), forward)
On.Update().Do(Transform.Rotate(180))
When.Quit().Do(forward)
--> (1, 0, 0)
--> (0, 0, -1)
--> (-1, 0, 0)
