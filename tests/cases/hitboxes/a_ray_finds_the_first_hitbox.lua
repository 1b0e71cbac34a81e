Script("Wall", function() Hitbox.Box(2, 10) end)
Script("Ball", function() Hitbox.Circle(1) end)
Hitbox.Circle(1)
On.Ready().Do(Prefab.Instantiate("Wall").At(Vector2(9, 0)), Prefab.Instantiate("Ball").At(Vector2(5, 0.6)))
local function show(ray)
  return Debug.Log(ray.Object(), " ", Math.Round(ray.Distance(), 6), " ", Math.Round(ray.Point(), 6), " ",
    Math.Round(ray.Normal(), 6))
end
On.Update().Do(
  show(Physics.Raycast(Vector2.zero, Vector2(3, 0), 20)),
  show(Physics.Raycast(Vector2.zero, Vector2.right, 20, "Wall")),
  show(Physics.Raycast(Vector2.zero, Vector2.right, 4)),
  show(Physics.Raycast(Vector2(9, 0), Vector2.up, 1))
)
--> Ball 4.2 (4.2, 0) (-0.8, -0.6)
--> Wall 8 (8, 0) (-1, 0)
--> none inf (4, 0) (0, 0)
--> Wall 0 (9, 0) (0, -1)
