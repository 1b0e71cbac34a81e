--! ticks 60
-- A mass of 1 at speed 4 hits a mass of 3 at rest.
Game { gravity = Vector2.zero }
for i, bounce in ipairs { 0, 0.5, 1 } do
  for mass = 1, 3, 2 do
    local name = ("Ball%d.%d"):format(i, mass)
    Script(name, function()
      Hitbox.Circle(0.5)
      Body { mass = mass, bounce = bounce }
      On.Ready().Do(Physics.SetVelocity(mass == 1 and 4 or 0, 0))
      When.Quit().Do(Debug.Log(bounce, " ", Math.Round(Physics.Velocity(), 9)))
    end)
    On.Ready().Do(Prefab.Instantiate(name).At(Vector2(mass, i * 5)))
  end
end
--> 0 (1, 0)
--> 0 (1, 0)
--> 0.5 (-0.5, 0)
--> 0.5 (1.5, 0)
--> 1 (-2, 0)
--> 1 (2, 0)
