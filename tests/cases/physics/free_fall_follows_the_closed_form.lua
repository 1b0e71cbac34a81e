--! ticks 60
-- After n ticks, v = g n / 60 and y = g n (n + 1) / 2 / 60^2. Mass plays no part.
for name, options in pairs { Heavy = { mass = 50 }, Light = {}, Rising = { gravityScale = -2 } } do
  Script(name, function()
    Body(options)
    When.Quit().Do(Debug.Log(name, Math.Round(Physics.Velocity(), 9), Math.Round(Transform.Position(), 9)))
  end)
  On.Ready().Do(Prefab.Instantiate(name))
end
--> Heavy(0, -9.81)(0, -4.98675)
--> Light(0, -9.81)(0, -4.98675)
--> Rising(0, 19.62)(0, 9.9735)
