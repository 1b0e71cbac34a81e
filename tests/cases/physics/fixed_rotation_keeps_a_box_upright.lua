--! ticks 60
Hitbox.Box(1, 1)
Body { type = "static" }
for i, isFixed in ipairs { true, false } do
  Script("Box" .. i, function()
    Hitbox.Box(1, 1)
    Body { fixedRotation = isFixed }
    When.Quit().Do(Debug.Log(Math.Abs(Transform.Rotation()).Above(1), " ", Transform.Position().y.Above(0.9)))
  end)
  On.Ready().Do(Prefab.Instantiate("Box" .. i).At(Vector2(isFixed and -0.8 or 0.8, 1.1)))
end
--> false true
--> true false
