--! ticks 1800
Hitbox.Box(200, 1).At(Vector2(0, -0.5))
Body { type = "static" }
Script("Crate", function()
  Hitbox.Box(1, 1)
  Body {}
  On.CollisionExit().Do(Debug.Log("lost touch"))
end)
On.Ready().Do(For(8).Do(Prefab.Instantiate("Crate").At(Vector2(0, Loop.Index() - 0.5)).Into(Var.top)))
When.Quit().Do(Debug.Log(Math.Round(Var.top.Position(), 1), Math.Round(Var.top.Velocity(), 2)))
--> (0, 7.5)(0, 0)
