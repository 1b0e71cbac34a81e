--! ticks 2
Script("Dot", function() On.LateUpdate().Do(Debug.Log(Transform.Position(), " ", Transform.Scale())) end)
Child("dot", "Dot").At(Vector2(3, 4))
On.Update().Do(Transform.SetScale(Time.Tick() - 1))
--> (0, 0) (0, 0)
--> (3, 4) (1, 1)
