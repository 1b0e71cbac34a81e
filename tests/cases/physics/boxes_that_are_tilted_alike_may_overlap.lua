--! ticks 40
-- Chipmunk's own test of polygons complains of some of these pairs, and aborts on a few.
Script("Pad", function()
  Hitbox.Box(2, 1)
  Hitbox.Box(20, 1)
  Body { type = "kinematic" }
  On.CollisionEnter().Do(GVar.touches.Increment())
end)
local way = Vector2(1, 1)
On.Update().Do(For(30).Do(
  Local.at.Set(Vector2(Loop.Index() - 1, 0) * 30 + Vector2(1, 0.7)),
  Prefab.Instantiate("Pad").At(Local.at).Facing(way),
  Prefab.Instantiate("Pad").At(Local.at + Vector2(Random.Int(-2, 2) / 2, 0.999).Rotated(45)).Facing(way)
))
On.LateUpdate().Do(ForEach("Pad").Do(Object.Destroy(Loop.Item())))
When.Quit().Do(Debug.Log(GVar.touches))
--> 2400
