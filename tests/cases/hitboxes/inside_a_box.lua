Game { space = "3d" }
Script("Plank", function() Hitbox.Box(4, 1, 2) end)
local low, high = Vector3(-2, -1, -1), Vector3(2, 1, 1)
local ask = Debug.Log(Hitbox.IsInside(low, high), " ", Hitbox.IsInside(Vector3(2, -1, 1), Vector3(-2, 1, -1)))
On.Ready().Do(
  Prefab.Instantiate("Plank").Into(Var.plank),
  Var.plank.Do(ask, Transform.SetRotation(180), ask, Transform.SetRotation(90), ask, Transform.SetScale(0.5), ask,
    Transform.MoveBy(Vector3(0, 0.8, 0)), ask),
  Transform.SetPosition(high), ask, Transform.MoveBy(Vector3(0, 0, 0.01)), ask
)
--> true true
--> true true
--> false false
--> true true
--> false false
--> true true
--> false false
