--! ticks 400
Script("Tile", function() Hitbox.Box(1, 1) Body { type = "static" } end)
Script("Runner", function()
  Hitbox.Box(1, 1)
  Body { fixedRotation = true, friction = 0 }
  On.Update().Do(Physics.SetVelocity(3.01, Physics.Velocity().y))
  On.After(6).Do(Debug.Log(Math.Round(Transform.Position().x, 2)))
  When.Quit().Do(Debug.Log(Math.Round(Transform.Position(), 1)))
end)
On.Ready().Do(
  For(21).Do(Prefab.Instantiate("Tile").At(Vector2(Loop.Index() - 1, -0.5))),
  Prefab.Instantiate("Tile").At(Vector2(20, 0.5)),
  Prefab.Instantiate("Runner").At(Vector2(0, 0.6))
)
--> 18.01
--> (19, 0.5)
