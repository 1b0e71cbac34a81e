--! ticks 60
Game { space = "3d" }
Script("Block", function() Hitbox.Box(10, 2) end)
Hitbox.Circle(0.5)
Var.velocity = Vector3(2, -9, 30)
On.Ready().Do(Prefab.Instantiate("Block").At(Vector3(0, -2, 0)), Prefab.Instantiate("Block").At(Vector3(0, 0, 9)))
On.Update().Do(Transform.Slide(Var.velocity, "Block"))
When.Quit().Do(Debug.Log(Math.Round(Transform.Position(), 6), " ", Var.velocity, " ", Transform.Ground().Id()))
--> (2, -0.5, 3.5) (2, 0, 0) 2
