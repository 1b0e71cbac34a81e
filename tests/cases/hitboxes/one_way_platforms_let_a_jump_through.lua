--! ticks 90
Script("Ledge", function() Hitbox.Box(4, 0.5).OneWay() end)
Hitbox.Box(1, 1)
Var.velocity = Vector2(0, 15)
On.Ready().Do(Prefab.Instantiate("Ledge").At(Vector2(0, 2)))
On.Update().Do(Var.velocity.y.Subtract(0.5), Transform.Slide(Var.velocity, "Ledge"))
When.Quit().Do(Debug.Log(Math.Round(Transform.Position(), 9), " ", Transform.Ground()))
--> (0, 2.75) Ledge
