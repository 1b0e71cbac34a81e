--! ticks 120
Script("Tile", function() Hitbox.Box(1, 1) end)
local function runner(shape)
  shape()
  Var.velocity = Vector2(0, 0)
  On.Update().Do(Var.velocity.x.Set(7), Var.velocity.y.Subtract(0.5), Transform.Slide(Var.velocity, "Tile"),
    If(And(Time.Tick().Above(30), Not(Transform.Ground().Exists()))).Then(Debug.Log("in the air")))
  When.Quit().Do(Debug.Log(Math.Round(Transform.Position(), 7), " ", Var.velocity, " ", Transform.Ground().Position()))
end
Script("Square", runner, function() Hitbox.Box(0.8, 1) end)
Script("Round", runner, function() Hitbox.Circle(0.5) end)
On.Ready().Do(For(20).Do(Prefab.Instantiate("Tile").At(Vector2(Loop.Index() - 1, 0))),
  Prefab.Instantiate("Square").At(Vector2(0, 2)), Prefab.Instantiate("Round").At(Vector2(0, 1)))
--> (14, 1) (7, 0) (14, 0)
--> (14, 1) (7, 0) (14, 0)
