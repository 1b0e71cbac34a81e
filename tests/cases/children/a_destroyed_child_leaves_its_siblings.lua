--! ticks 2
Script("Pip", function() On.LateUpdate().Do(Debug.Log(Transform.Position())) end)
for i = 1, 3 do Child("pip" .. i, "Pip").At(Vector2(i, 0)) end
On.After(1 / 60).Do(Object.Destroy(Object.Child("pip2")))
On.After(2 / 60).Do(Transform.MoveBy(Vector2.up), Debug.Log(Object.Child("pip2")))
--> (1, 0)
--> (3, 0)
--> none
--> (1, 1)
--> (3, 1)
