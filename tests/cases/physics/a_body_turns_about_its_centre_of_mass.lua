--! ticks 60
Game { gravity = Vector2.zero }
Hitbox.Box(1, 1).At(Vector2(1, 0))
Hitbox.Box(1, 1).At(Vector2(3, 0))
Body {}
On.Ready().Do(Transform.SetRotation(720), Physics.SetSpin(180))
When.Quit().Do(Debug.Log(Math.Round(Transform.Position(), 9), " ", Math.Round(Transform.Rotation(), 9)))
--> (4, 0) 900
