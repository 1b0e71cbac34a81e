Game { space = "3d" }
Script("Tile", function() Hitbox.Box(1, 1) end)
-- Four tiles round the origin, with ids 2 to 5, and a wall along their right side.
for _, at in ipairs { { 0.5, 0, 0.5 }, { -0.5, 0, 0.5 }, { 0.5, 0, -0.5 }, { -0.5, 0, -0.5 }, { 1.5, 1, 0 } } do
  On.Ready().Do(Prefab.Instantiate("Tile").At(Vector3(at[1], at[2], at[3])))
end
local function show(...)
  local ray = Physics.Raycast(...)
  return Debug.Log(ray.Object().Id(), " ", Math.Round(ray.Distance(), 9), " ", Math.Round(ray.Normal(), 9))
end
On.Update().Do(
  show(Vector3(0, 2, 0), Vector3.down, 5),
  show(Vector3(0, 2, -0.5), Vector3.down, 5),
  show(Vector3(0, 4.5, -3.5), Vector3(0, -4, 3), 9),
  show(Vector3(0, 0.5, -3), Vector3.forward, 9),
  show(Vector3(1, 0.5, -3), Vector3.forward, 9),
  show(Vector3(-1, 2, 0), Vector3.down, 5)
)
--> 2 1.5 (0, 1, 0)
--> 4 1.5 (0, 1, 0)
--> 4 5 (0, 1, 0)
--> 0 inf (0, 0, 0)
--> 0 inf (0, 0, 0)
--> 0 inf (0, 0, 0)
