--! ticks 60
--! at 1 key W down
Game { space = "3d" }
On.Input("Move").Do(Transform.Move(Input.Direction(), 2))
When.Quit().Do(Debug.Log(Math.Round(Transform.Position(), 6)))
--> (0, 0, 2)
