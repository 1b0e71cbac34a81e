--! ticks 2
--! at 1 mouse move 760 360
Game { rate = 1 }
Script("Rock", function() Tag("Hard"); Hitbox.Box(2, 2) end)
Script("Wall", function() Tag("Hard"); Hitbox.Box(2, 2) end)
Script("Mist", function() Hitbox.Box(1, 1) end)
for name, x in pairs { Rock = 9, Wall = 3, Mist = 1 } do On.Ready().Do(Prefab.Instantiate(name).At(Vector2(x, 0))) end
Var.velocity = Vector2(20, 0)
On.After(1).Do(
  Debug.Log(Object.Nearest("Hard"), Transform.DistanceTo("Hard"), Transform.DirectionTo("Hard"), Mouse.Pick("Hard")),
  Debug.Log(Physics.Raycast(Vector2.zero, Vector2.right, 20, "Hard").Object(), Object.Within("Hard", 9).Count()),
  Transform.Slide(Var.velocity, "Hard"), Debug.Log(Math.Round(Transform.Position(), 6)),
  Object.Destroy(Object.First("Mist")), Object.Destroy(Object.First("Hard"))
)
When.Destroyed("Hard").Do(Debug.Log(Event.Object()))
--> Wall3(1, 0)Wall
--> Wall2
--> (2, 0)
--> Rock
