--! ticks 60
Game { gravity = Vector2.zero }
Script("Crate", function() Hitbox.Box(1, 1) Body {} end)
On.Ready().Do(Prefab.Instantiate("Crate").Into(Var.a), Prefab.Instantiate("Crate").Into(Var.b))
When.Quit().Do(Debug.Log(Math.Round(Var.a.Position().DistanceTo(Var.b.Position()), 1)))
--> 1
