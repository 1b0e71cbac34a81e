--! ticks 120
Script("Crate", function()
  Hitbox.Box(1, 1)
  Body {}
  On.After(1).Do(Debug.Log(Math.Round(Transform.Position(), 1)), Transform.SetParent(Object.None))
  On.After(1.5).Do(Debug.Log(Math.Round(Physics.Velocity(), 1)))
end)
Script("Hero", function()
  Hitbox.Box(1, 1)
  Body { gravityScale = 0 }
  Child("load", "Crate").At(Vector2(0, -0.9))
  On.Ready().Do(Physics.SetVelocity(2, 0))
  On.After(1).Do(Debug.Log(Physics.Velocity()), Object.Disable())
end)
Script("Rock", function()
  Body {}
  On.After(1).Do(Debug.Log(Math.Round(Physics.Velocity(), 1)))
end)
Script("Level", function() Child("rock", "Rock") end)
On.Ready().Do(Prefab.Instantiate("Hero"), Prefab.Instantiate("Level"))
--> (2, -0.9)
--> (2, 0)
--> (0, -9.6)
--> (2, -4.9)
