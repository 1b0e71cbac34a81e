--! ticks 4
--! stderr main.lua:5: warning: the velocity of a 'Main' is not finite, and counts as zero
--! stderr main.lua:5: warning: a 'Main' is left out of the physics while its transform is not finite
Game { gravity = Vector2(0, -60) }
Body {}
local steps = {
  Physics.AddImpulse(0 / 0, 5),
  Transform.SetPosition(Vector2(1 / 0, 0)),
  Transform.SetPosition(Vector2.zero),
  Physics.SetVelocity(1e300, 1),
}
for tick, block in ipairs(steps) do On.After(tick / 60).Do(block) end
On.LateUpdate().Do(Debug.Log(Math.Round(Physics.Velocity(), 3)))
--> (0, -1)
--> (0, -1)
--> (0, -2)
--> (1000000, 0)
