--! ticks 150
Hitbox.Box(200, 1).At(Vector2(0, -0.5))
Body { type = "static" }
for i, bounce in ipairs { 0.5, 0.8, 1 } do
  Script("Ball" .. i, function()
    Hitbox.Circle(0.5)
    Body { bounce = bounce }
    On.CollisionEnter().SkipWhileBusy().Do(
      WaitUntil(Physics.Velocity().y.AtMost(0)),
      Debug.Log(bounce, " ", Math.Abs((Transform.Position().y - 0.5) / 5 - bounce ^ 2).Below(0.01)),
      Wait(10)
    )
  end)
  On.Ready().Do(Prefab.Instantiate("Ball" .. i).At(Vector2(i * 3, 5.5)))
end
--> 0.5 true
--> 0.8 true
--> 1 true
