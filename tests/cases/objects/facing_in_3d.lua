Game { space = "3d" }
local forward = Debug.Log(Math.Round(Transform.Forward(), 9))
Script("Shot", function() On.Ready().Do(forward) end)
On.Ready().Do(
  Transform.LookAt(Vector3(0, 3, -4)), forward, Transform.Face(Vector3.up), forward,
  Prefab.Instantiate("Shot").Facing(Vector2.left), Prefab.Instantiate("Shot").Facing(Vector3.zero)
)
--> (0, 0.6, -0.8)
--> (0, 1, 0)
--> (-1, 0, 0)
--> (0, 0, 1)
