Game { gravity = Vector2.zero }
Script("Heavy", function() Tag("Any") Body { mass = 4 } end)
Script("Light", function() Tag("Any") Body { mass = 0.5 } end)
Script("Lift", function() Tag("Any") Body { type = "kinematic" } end)
Script("Bare", function() Tag("Any") end)
On.Ready().Do(Prefab.Instantiate("Heavy"), Prefab.Instantiate("Light"))
On.Ready().Do(Prefab.Instantiate("Lift"), Prefab.Instantiate("Bare"))
On.Update().Do(ForEach("Any").Do(
  Loop.Item().Do(Physics.SetVelocity(0, 1), Physics.AddImpulse(2, 0)),
  Debug.Log(Loop.Item(), Loop.Item().Velocity())
))
On.Update().Do(Call(function(_, heavy)
  heavy.Do(Physics.AddImpulse(2, 0), Physics.SetSpin(5))
  World.Do(Debug.Log(heavy.Velocity().x, " ", heavy.Get(Physics.Velocity()).y, " ", heavy.Get(Physics.Spin())))
end, Object.First("Heavy")))
--> Heavy(0.5, 1)
--> Light(4, 1)
--> Lift(0, 1)
--> Bare(0, 0)
--> 1 1 5
