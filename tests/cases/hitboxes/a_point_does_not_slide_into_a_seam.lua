--! ticks 60
Script("Tile", function() Hitbox.Box(1, 1) end)
Script("Dot", function()
  Var.velocity = Vector2(0, 0)
  On.Update().Do(Var.velocity.y.Subtract(1), Transform.Slide(Var.velocity, "Tile"))
  When.Quit().Do(Debug.Log(Math.Round(Transform.Position(), 9), " ", Transform.Ground()))
end)
for _, at in ipairs { { -0.5, 0 }, { 0.5, 0 }, { 1.5, 0 }, { 1.5, 1 } } do
  On.Ready().Do(Prefab.Instantiate("Tile").At(Vector2(at[1], at[2])))
end
On.Ready().Do(Prefab.Instantiate("Dot").At(Vector2(0, 2)))
On.Ready().Do(Prefab.Instantiate("Dot").At(Vector2(-0.5, 0.5)).With { velocity = Vector2(7, 0) })
--> (0, 0.5) Tile
--> (1, 0.5) Tile
