Script("Foe", function() Hitbox.Circle(1) end)
local look = Debug.Log(Object.Within("Foe", 9).Count(), " ", Transform.DistanceTo("Foe"), " ",
  Physics.Raycast(Vector2.zero, Vector2.right, 9).Object())
On.Update().Do(Prefab.Instantiate("Foe").At(Vector2(3, 0)), look)
On.PhysicsUpdate().Do(look)
--> 0 inf none
--> 1 3 Foe
