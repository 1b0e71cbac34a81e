--! ticks 4
Game { rate = 4 }
On.Ready().Do(Transform.SetRotation(90), Transform.SetScale(3))
On.Update().Do(Transform.Move(Vector2(2, 0), 5), Transform.Move(Vector2.up), Transform.Rotate(40))
When.Quit().Do(Debug.Log(Object.Position(), Transform.Rotation()))
--> (10, 1)130
