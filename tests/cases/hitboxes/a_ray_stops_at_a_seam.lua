Script("Tile", function() Hitbox.Box(1, 1) end)
-- A floor with ids 2 to 4, a wall on its right end, and a tile that touches only its top left corner.
for _, at in ipairs { { 0.5, 0 }, { -0.5, 0 }, { 1.5, 0 }, { 1.5, 1 }, { -1.5, 1 } } do
  On.Ready().Do(Prefab.Instantiate("Tile").At(Vector2(at[1], at[2])))
end
local function show(...)
  local ray = Physics.Raycast(...)
  return Debug.Log(ray.Object().Id(), " ", Math.Round(ray.Distance(), 9), " ", Math.Round(ray.Normal(), 9))
end
On.Update().Do(
  show(Vector2(0, 2), Vector2.down, 5),
  show(Vector2(0, -2), Vector2.up, 1.5),
  show(Vector2(0, -2), Vector2.up, 1.499999),
  show(Vector2(0, 0.5), Vector2.down, 5),
  show(Vector2(0, 0.5), Vector2.up, 5),
  show(Vector2(0, 0), Vector2.up, 5),
  show(Vector2(-3, -0.5), Vector2.right, 9),
  show(Vector2(-0.5, 0.5), Vector2.right, 9),
  show(Vector2(0, 1.5), Vector2(-1, -1), 9),
  show(Vector2(-1, 0.5), Vector2(1, 1), 9)
)
--> 2 1.5 (0, 1)
--> 2 1.5 (0, -1)
--> 0 inf (0, 0)
--> 2 0 (0, 1)
--> 0 inf (0, 0)
--> 2 0 (0, -1)
--> 0 inf (0, 0)
--> 5 1.5 (-1, 0)
--> 3 1.414213562 (0, 1)
--> 0 inf (0, 0)
