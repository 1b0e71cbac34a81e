--! ticks 61
Script("Lift", function(way)
  Tag("Solid")
  Hitbox.Box(4, 1)
  On.Update().Do(If(Time.Tick().Above(1)).Then(Transform.Move(Var.way)))
  Var.way = way
end, Vector2.zero)
Script("Rider", function()
  Hitbox.Box(1, 1)
  Var.velocity = Vector2(0, 0)
  On.Update().Do(Var.velocity.y.Subtract(0.1), Transform.Slide(Var.velocity, "Solid"))
  When.Quit().Do(Debug.Log(Math.Round(Transform.Position(), 6)))
end)
for i, way in ipairs { Vector2(3, 0), Vector2(0, 20), Vector2(-2, -20) } do
  On.Ready().Do(Prefab.Instantiate("Lift").At(Vector2(i * 20, 0)).With { way = way },
    Prefab.Instantiate("Rider").At(Vector2(i * 20, 1)))
end
--> (23, 1)
--> (40, 21)
--> (58, -19)
