Game { space = "3d" }
Script("Crate", function() Hitbox.Box(2, 2) end)
On.Ready().Do(Prefab.Instantiate("Crate").At(Vector3(0, 0, 5)).Facing(Vector3(1, 0, 1)))
On.Update().Do(Debug.Log(Math.Round(Physics.Raycast(Vector3(0.5, 0, 0), Vector3.forward, 9).Point(), 6)))
--> (0.5, 0, 4.085786)
