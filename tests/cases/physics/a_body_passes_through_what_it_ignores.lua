--! ticks 120
Script("Ghost", function()
  Hitbox.Circle(0.5)
  Body { ignores = { "Soft", "Net" } }
  On.CollisionEnter().Do(Debug.Log("hit ", Collision.Other()))
  On.TriggerEnter().Do(Debug.Log("met ", Trigger.Other()))
end)
local floors = { { "Cloud" }, { "Net" }, { "Sieve", "Ghost" }, { "Rock" } }
for i, floor in ipairs(floors) do
  Script(floor[1], function()
    Hitbox.Box(9, 0.5)
    Body { type = "static", ignores = floor[2] }
    if i == 1 then Tag("Soft") end
  end)
  On.Ready().Do(Prefab.Instantiate(floor[1]).At(Vector2(0, -2 * i)))
end
On.Ready().Do(Prefab.Instantiate("Ghost"))
--> hit Rock
