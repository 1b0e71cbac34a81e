Game { space = "3d" }
On.Ready().Do(Transform.SetRotation(30), Tween(Transform.Rotation(), 270, 4 / 60))
On.Update().Do(Debug.Log(Math.Round(Transform.Forward(), 6)))
--> (0, 0, 1)
