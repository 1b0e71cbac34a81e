--! ticks 60
-- On 30 degrees the box gains g (sin 30 - friction * cos 30) a second, if that is more than nothing.
Game { gravity = Vector2(0, -10) }
for i, friction in ipairs { 0, 0.25, 0.6 } do
  Script("Slope" .. i, function() Hitbox.Box(30, 1) Body { type = "static", friction = friction } end)
  Script("Box" .. i, function()
    Hitbox.Box(1, 1)
    Body { friction = friction }
    When.Quit().Do(Debug.Log(Math.Round(Physics.Velocity().Length(), 3), " ", Math.Round(Transform.Rotation(), 1)))
  end)
  local up, base = Vector2(0, 0.999).Rotated(30), Vector2(0, i * 20)
  local way = Vector2.right.Rotated(30)
  On.Ready().Do(
    Prefab.Instantiate("Slope" .. i).At(base).Facing(way),
    Prefab.Instantiate("Box" .. i).At(base + up).Facing(way)
  )
end
--> 5 30
--> 2.835 30
--> 0 30
